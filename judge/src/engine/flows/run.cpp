#include "engine/flows/run.h"

#include <map>

namespace judge {
namespace {

// Where workers leave results until the problems before them have been reported.
class Outbox {
  public:
    Outbox(WorkerPool& pool, const std::vector<Reporter*>& reporters)
        : pool_(pool), reporters_(reporters) {}

    void post_notices(std::vector<Message> notices) {
        const std::lock_guard lock(mutex_);
        notices_ = std::move(notices);
    }

    void post(std::size_t index, ProblemResult result, bool is_final) {
        const std::lock_guard lock(mutex_);
        waiting_.insert_or_assign(index, Posted{std::move(result), is_final});
        if (index == next_) pool_.wake();
    }

    void deliver() {
        std::unique_lock lock(mutex_);
        const std::vector<Message> notices = std::exchange(notices_, {});
        for (const Message& notice : notices) tell_all(&Reporter::on_notice, notice);
        while (auto node = waiting_.extract(next_)) {
            const Posted& posted = node.mapped();
            if (posted.is_final) ++next_;
            lock.unlock();
            if (!has_told_verdict_) tell_all(&Reporter::on_verdict, posted.result);
            if (posted.is_final) tell_all(&Reporter::on_result, posted.result);
            has_told_verdict_ = !posted.is_final;
            lock.lock();
        }
    }

    // For the delivering thread.
    std::size_t delivered() const { return next_; }
    bool has_told_verdict() const { return has_told_verdict_; }

    template <typename Argument>
    void tell_all(void (Reporter::*event)(const Argument&), const Argument& argument) const {
        for (Reporter* reporter : reporters_) (reporter->*event)(argument);
    }

  private:
    struct Posted {
        ProblemResult result;
        bool is_final;
    };

    WorkerPool& pool_;
    const std::vector<Reporter*>& reporters_;
    std::mutex mutex_;
    std::map<std::size_t, Posted> waiting_;
    std::vector<Message> notices_;
    std::size_t next_ = 0;
    bool has_told_verdict_ = false;
};

Message activity_of(const Outbox& outbox, std::size_t cases_judged) {
    if (outbox.has_told_verdict()) return Message("progress.explaining");
    return cases_judged == 0 ? Message("progress.compiling")
                             : Message("progress.cases", cases_judged);
}

}  // namespace

void judge_problems(Session& session, const std::vector<Request>& requests,
                    const RunOptions& options, const std::vector<Reporter*>& reporters) {
    Outbox outbox(session.pool, reporters);
    std::vector<std::atomic<std::size_t>> cases_judged(requests.size());
    const auto judge_one = [&](Worker& worker, std::size_t index) {
        Executor& executor = worker.executor();  // it gets ready while the problem is loaded
        session.toolchain.precompiled_headers().expect_more_sources(requests.size() - index - 1);
        RunOptions own = options;
        own.grading.cases_judged = &cases_judged[index];
        ProblemResult result =
            judge_problem(session, worker, requests[index], own,
                          [&](const ProblemResult& early) { outbox.post(index, early, false); });
        if (index == 0) outbox.post_notices(machine_notes(session, executor.protection()));
        outbox.post(index, std::move(result), true);
        return true;
    };
    session.pool.run(requests.size(), judge_one, [&] {
        outbox.deliver();
        const std::size_t next = outbox.delivered();
        if (next == requests.size()) return;
        outbox.tell_all(&Reporter::on_progress, Progress{next, requests.size(), requests[next].id,
                                                         activity_of(outbox, cases_judged[next])});
    });
    for (Reporter* reporter : reporters) reporter->on_finish();
}

}  // namespace judge

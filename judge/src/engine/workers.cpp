#include "engine/workers.h"

#include <algorithm>

#include "platform/this_process.h"

namespace judge {

struct WorkerPool::Batch {
    std::size_t end;
    const Task& task;
    std::size_t next = 0;
    std::size_t running = 0;
    std::size_t error_index = SIZE_MAX;
    std::exception_ptr error;

    bool has_items() const { return next < end; }
    bool is_done() const { return !has_items() && running == 0; }
};

WorkerPool::WorkerPool(unsigned jobs, ExecutorFactory make_executor)
    : jobs_(jobs), make_executor_(std::move(make_executor)) {}

WorkerPool::~WorkerPool() {
    {
        const Lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void WorkerPool::offer(Batch& batch, std::size_t helpers_wanted) {
    batches_.push_back(&batch);
    while (idle_ < helpers_wanted && threads_.size() < jobs_) {
        threads_.emplace_back([this] { serve(); });
        ++idle_;
    }
    if (helpers_wanted > 0) changed_.notify_all();
}

// Finishing a problem comes before starting another, so that results appear in order.
WorkerPool::Batch* WorkerPool::batch_to_help() {
    const auto found = std::find_if(batches_.rbegin(), batches_.rend(),
                                    [](const Batch* batch) { return batch->has_items(); });
    return found == batches_.rend() ? nullptr : *found;
}

void WorkerPool::pause(Lock& /*held*/) {
    if (--active_ == 0 && wanting_solitude_ > 0) changed_.notify_all();
}

void WorkerPool::resume(Lock& lock) {
    changed_.wait(lock, [&] { return wanting_solitude_ == 0; });
    ++active_;
}

void WorkerPool::work_on(Batch& batch, Worker& worker, Lock& lock) {
    const std::size_t index = batch.next++;
    ++batch.running;
    resume(lock);
    lock.unlock();
    bool goes_on = false;
    std::exception_ptr error;
    try {
        goes_on = batch.task(worker, index);
    } catch (...) {
        error = std::current_exception();
    }
    lock.lock();
    pause(lock);
    if (!goes_on) batch.end = batch.next;
    // What an item after the first to stop does depends on timing, so it must not count.
    if (!goes_on && index < batch.error_index) {
        batch.error_index = index;
        batch.error = std::move(error);
    }
    --batch.running;
    if (!batch.is_done()) return;
    changed_.notify_all();
    if (&batch == batches_.front()) woken_.notify_one();
}

void WorkerPool::serve() {
    Worker worker(*this);
    Lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [&] { return closing_ || batch_to_help() != nullptr; });
        if (closing_) return;
        --idle_;
        work_on(*batch_to_help(), worker, lock);
        ++idle_;
    }
}

void WorkerPool::run(std::size_t count, const Task& task, const std::function<void()>& tick) {
    Batch batch{count, task};
    std::exception_ptr tick_error;
    Lock lock(mutex_);
    offer(batch, count);
    for (bool is_done = false; !is_done;) {
        woken_.wait_for(lock, std::chrono::milliseconds(100),
                        [&] { return std::exchange(wake_pending_, false) || batch.is_done(); });
        is_done = batch.is_done();
        lock.unlock();
        try {
            if (!tick_error) tick();
        } catch (...) {
            tick_error = std::current_exception();
        }
        lock.lock();
        if (tick_error) batch.end = batch.next;
    }
    batches_.remove(&batch);
    if (tick_error || batch.error) std::rethrow_exception(tick_error ? tick_error : batch.error);
}

void WorkerPool::wake() {
    const Lock lock(mutex_);
    wake_pending_ = true;
    woken_.notify_one();
}

Executor& Worker::executor() {
    if (!executor_) executor_ = pool_.make_executor_(2 * pool_.jobs_ <= usable_cores());
    return *executor_;
}

void Worker::for_each(std::size_t count, const Task& task) {
    if (count == 0) return;
    WorkerPool::Batch batch{count, task};
    WorkerPool::Lock lock(pool_.mutex_);
    pool_.offer(batch, count - 1);
    pool_.pause(lock);
    while (batch.has_items()) pool_.work_on(batch, *this, lock);
    pool_.changed_.wait(lock, [&] { return batch.is_done(); });
    pool_.batches_.remove(&batch);
    pool_.resume(lock);
    if (batch.error) std::rethrow_exception(batch.error);
}

void Worker::alone(const std::function<void()>& action) {
    WorkerPool::Lock lock(pool_.mutex_);
    ++pool_.wanting_solitude_;
    pool_.pause(lock);
    pool_.changed_.wait(lock, [&] { return pool_.active_ == 0; });
    ++pool_.active_;
    lock.unlock();
    const std::shared_ptr<void> rejoin(nullptr, [&](void*) {
        lock.lock();
        --pool_.wanting_solitude_;
        pool_.pause(lock);
        pool_.changed_.notify_all();
        pool_.resume(lock);
    });
    action();
}

void Worker::pause_if_asked() {
    if (pool_.wanting_solitude_ == 0) return;
    WorkerPool::Lock lock(pool_.mutex_);
    pool_.pause(lock);
    pool_.resume(lock);
}

}  // namespace judge

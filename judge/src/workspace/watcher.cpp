#include "workspace/watcher.h"

#include <thread>

#include "base/files.h"
#include "platform/file_system.h"
#include "workspace/problem_state.h"

namespace judge {
namespace {

constexpr Milliseconds kPollEvery{250};
constexpr Milliseconds kSettle{40};
constexpr Milliseconds kPollBudget{10};

}  // namespace

Watcher::Watcher(const Repository& repository, const Request& request)
    : repository_(repository),
      watches_all_(request.id.empty()),
      request_(request),
      current_(request.id) {
    if (!watches_all_) has_changed(request.id);
    for (const std::string& found : new_problems()) has_changed(found);
}

bool Watcher::has_changed(const std::string& id) {
    request_.id = id;
    const std::string state =
        problem_state(repository_, request_, [&](const fs::path& in) { events_.watch(in, id); });
    return std::exchange(state_by_id_[id], state) != state;
}

std::set<std::string> Watcher::wait_for_events() {
    if (!events_.wait(kPollEvery)) return {};
    std::this_thread::sleep_for(kSettle);
    return events_.take();
}

std::set<std::string> Watcher::new_problems() {
    std::set<std::string> ids;
    if (!watches_all_) return ids;
    const std::string stamp = file_stamp(repository_.root / "problems");
    if (std::exchange(list_stamp_, stamp) == stamp) return ids;
    for (const std::string& id : problem_ids(repository_)) {
        if (!state_by_id_.contains(id)) ids.insert(id);
    }
    return ids;
}

// The problems take turns, so that a large repository costs no more than a small one.
std::string Watcher::poll_some() {
    const auto deadline = Clock::now() + kPollBudget;
    for (auto left = state_by_id_.size(); left > 0 && Clock::now() < deadline; --left) {
        const auto next = state_by_id_.upper_bound(last_polled_);
        last_polled_ = (next == state_by_id_.end() ? state_by_id_.begin() : next)->first;
        if (has_changed(last_polled_)) return last_polled_;
    }
    return {};
}

std::string Watcher::next_change() {
    for (;;) {
        std::set<std::string> suspects = wait_for_events();
        suspects.merge(new_problems());
        if (!current_.empty()) suspects.insert(current_);
        std::string changed;
        for (const std::string& id : suspects) {
            if (has_changed(id) && (changed.empty() || id == current_)) changed = id;
        }
        if (changed.empty() && watches_all_) changed = poll_some();
        if (changed.empty()) continue;
        do {
            std::this_thread::sleep_for(kSettle);
        } while (has_changed(changed));
        if (!watches_all_ || is_folder(repository_.problem_folder(changed))) {
            return current_ = changed;
        }
    }
}

}  // namespace judge

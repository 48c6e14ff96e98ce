#pragma once

#include <map>
#include <mutex>

#include "base/message.h"
#include "base/units.h"

namespace judge {

// Where the time went, by the file that took it. Thread-safe.
class Timesheet {
  public:
    // Adds the time that has passed since `start`.
    void charge(const fs::path& file, Clock::time_point start) {
        const Clock::duration spent = Clock::now() - start;
        const std::lock_guard lock(mutex_);
        spent_[file.native()] += spent;
    }

    // All since the last call.
    std::map<std::string, Clock::duration> take() {
        const std::lock_guard lock(mutex_);
        return std::exchange(spent_, {});
    }

  private:
    std::mutex mutex_;
    std::map<std::string, Clock::duration> spent_;
};

}  // namespace judge

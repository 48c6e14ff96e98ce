#pragma once

#include <map>
#include <mutex>

#include "base/message.h"

namespace judge {

// Notes that come up while testing, such as on a library's broken program. Thread-safe.
class Remarks {
  public:
    // Only the first on each topic is kept.
    void add(const std::string& topic, Message remark) {
        const std::lock_guard lock(mutex_);
        by_topic_.emplace(topic, std::move(remark));
    }

    std::vector<Message> all() const {
        const std::lock_guard lock(mutex_);
        std::vector<Message> remarks;
        remarks.reserve(by_topic_.size());
        for (const auto& [topic, remark] : by_topic_) remarks.push_back(remark);
        return remarks;
    }

  private:
    mutable std::mutex mutex_;
    std::map<std::string, Message> by_topic_;
};

}  // namespace judge

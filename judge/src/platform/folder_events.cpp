#include "platform/folder_events.h"

#include <sys/inotify.h>
#include <unistd.h>

#include <cstring>

namespace judge {

FolderEvents::FolderEvents() : events_(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) {}

void FolderEvents::watch(const fs::path& folder, const std::string& label) {
    const int watch = ::inotify_add_watch(events_.get(), folder.c_str(),
                                          IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE);
    if (watch >= 0) label_by_watch_[watch] = label;
}

std::set<std::string> FolderEvents::take() {
    std::set<std::string> labels;
    char buffer[1 << 14];
    for (ssize_t size = 0; (size = ::read(events_.get(), buffer, sizeof buffer)) > 0;) {
        inotify_event event{};
        for (const char* at = buffer; at < buffer + size; at += sizeof event + event.len) {
            std::memcpy(&event, at, sizeof event);
            const auto owner = label_by_watch_.find(event.wd);
            if (owner != label_by_watch_.end()) labels.insert(owner->second);
        }
    }
    return labels;
}

}  // namespace judge

#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "runner/folder.h"

namespace judge::runner {

// One file of /proc/PROCESS/task/THREAD; empty once that has gone.
class ProcFile {
  public:
    ProcFile(pid_t process, pid_t thread, const char* name) {
        std::snprintf(text_, sizeof text_, "/proc/%d/task/%d/%s", process, thread, name);
        const int file = ::open(text_, O_RDONLY | O_CLOEXEC);
        text_[std::max<ssize_t>(0, ::read(file, text_, sizeof text_ - 1))] = '\0';
        ::close(file);
    }

    const char* text() const { return text_; }

  private:
    char text_[4096];
};

// Calls visit(id) for each entry of a folder in /proc that is named by a number.
template <typename Visit>
void for_each_id_in(const char* path, const Visit& visit) {
    const int folder = ::open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for_each_entry(folder, [&](const char* name) {
        if (const pid_t id = std::atoi(name); id > 0) visit(id);
    });
    ::close(folder);
}

template <typename Visit>
void for_each_thread(pid_t process, const Visit& visit) {
    char path[32];
    std::snprintf(path, sizeof path, "/proc/%d/task", process);
    for_each_id_in(path, visit);
}

}  // namespace judge::runner

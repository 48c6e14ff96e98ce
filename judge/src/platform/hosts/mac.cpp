#include <crt_externs.h>
#include <fcntl.h>
#include <libproc.h>
#include <sys/event.h>
#include <sys/mount.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <csignal>
#include <thread>

#include "platform/folder_events.h"
#include "platform/host.h"
#include "platform/linking.h"
#include "platform/subprocess.h"
#include "platform/this_process.h"

namespace judge {

fs::path own_program() {
    char path[PROC_PIDPATHINFO_MAXSIZE];
    if (::proc_pidpath(::getpid(), path, sizeof path) <= 0) {
        throw_errno("system.call_failed", "proc_pidpath");
    }
    return path;
}

char** own_environment() {
    return *::_NSGetEnviron();
}

std::array<timespec, 2> change_times(const struct stat& status) {
    return {status.st_mtimespec, status.st_ctimespec};
}

bool is_mounted_noexec(const fs::path& path) {
    struct statfs status {};
    return ::statfs(path.c_str(), &status) == 0 && (status.f_flags & MNT_NOEXEC) != 0;
}

std::string short_signal_name(int signal) {
    std::string name = signal > 0 && signal < NSIG ? ::sys_signame[signal] : "";
    for (char& letter : name) letter = static_cast<char>(std::toupper(letter));
    return name;
}

std::vector<std::string> names_of_tool(const std::string& name) {
    constexpr int kNewest = 20, kOldest = 12;
    if (name != "g++" && name != "gcc") return {name};
    std::vector<std::string> names;
    for (int version = kNewest; version >= kOldest; --version) {
        names.push_back(name + "-" + std::to_string(version));  // Homebrew's
    }
    names.push_back(name);
    return names;
}

unsigned usable_cores() {
    return std::max(1U, std::thread::hardware_concurrency());
}

FolderEvents::FolderEvents() : events_(::kqueue()) {}

// A folder's event tells of a name that came or went, as when an editor renames its copy into
// place. A file that is written in place gives none, and is left to the caller's own look.
void FolderEvents::watch(const fs::path& folder, const std::string& label) {
    constexpr std::size_t kMostFolders = 128;  // each holds one of a process's 256 descriptors
    if (held_.size() == kMostFolders || held_.contains(folder)) return;
    Fd opened(::open(folder.c_str(), O_EVTONLY | O_CLOEXEC));
    struct kevent change {};
    EV_SET(&change, opened.get(), EVFILT_VNODE, EV_ADD | EV_CLEAR, NOTE_WRITE, 0, nullptr);
    if (!opened || ::kevent(events_.get(), &change, 1, nullptr, 0, nullptr) != 0) return;
    label_by_watch_[opened.get()] = label;
    held_[folder] = std::move(opened);
}

std::set<std::string> FolderEvents::take() {
    std::set<std::string> labels;
    const timespec at_once{};
    for (struct kevent event{}; ::kevent(events_.get(), nullptr, 0, &event, 1, &at_once) > 0;) {
        labels.insert(label_by_watch_[static_cast<int>(event.ident)]);
    }
    return labels;
}

std::vector<std::string> fast_linker_flags() {
    return {};
}

void give_back_large_blocks() {}  // it does so unasked

Bytes size_of_globals(const fs::path& /*program*/) {
    return {};
}

}  // namespace judge

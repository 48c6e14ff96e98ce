#include <elf.h>
#include <malloc.h>
#include <sched.h>
#include <sys/inotify.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "base/files.h"
#include "platform/folder_events.h"
#include "platform/host.h"
#include "platform/linking.h"
#include "platform/subprocess.h"
#include "platform/this_process.h"

namespace judge {

fs::path own_program() {
    return "/proc/self/exe";
}

char** own_environment() {
    return environ;
}

std::array<timespec, 2> change_times(const struct stat& status) {
    return {status.st_mtim, status.st_ctim};
}

bool is_mounted_noexec(const fs::path& path) {
    struct statvfs status {};
    return ::statvfs(path.c_str(), &status) == 0 && (status.f_flag & ST_NOEXEC) != 0;
}

std::string short_signal_name(int signal) {
    const char* name = ::sigabbrev_np(signal);
    return name != nullptr ? name : "";
}

std::vector<std::string> names_of_tool(const std::string& name) {
    return {name};
}

unsigned usable_cores() {
    cpu_set_t allowed;
    if (::sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
    return static_cast<unsigned>(CPU_COUNT(&allowed));
}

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

std::vector<std::string> fast_linker_flags() {
    if (is_file("/usr/bin/ld.mold")) return {"-fuse-ld=mold", "-Wl,--no-fork"};
    // A file that is written in one piece is cached in larger pages, and so starts sooner.
    constexpr const char* kInOnePiece = "-Wl,--no-mmap-output-file";
    if (is_file("/usr/bin/ld.lld")) return {"-fuse-ld=lld", kInOnePiece};
    if (is_file("/usr/bin/ld.gold")) return {"-fuse-ld=gold", kInOnePiece};
    return {};
}

void give_back_large_blocks() {
    ::mallopt(M_MMAP_THRESHOLD, 1 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 4 << 20);
}

Bytes size_of_globals(const fs::path& program) {
    if (!is_file(program)) return {};
    const std::string head = read_head(program, kilobytes(4));
    Elf64_Ehdr file{};
    std::memcpy(&file, head.data(), std::min(head.size(), sizeof file));
    Bytes size;
    for (std::size_t i = 0; i < file.e_phnum; ++i) {
        Elf64_Phdr segment{};
        const std::size_t offset = file.e_phoff + i * sizeof segment;
        if (offset > head.size() || head.size() - offset < sizeof segment) break;
        std::memcpy(&segment, head.data() + offset, sizeof segment);
        if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0)
            size.count += segment.p_memsz;
    }
    return size;
}

}  // namespace judge

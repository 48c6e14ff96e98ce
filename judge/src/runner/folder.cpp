#include "runner/folder.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "runner/back_end.h"

namespace judge::runner {
namespace {

constexpr int kOpenFolder = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;

bool remove_entry(int parent, const char* name) {
    return ::unlinkat(parent, name, 0) == 0 || ::unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

bool is_real_folder(int parent, const char* name) {
    struct stat status {};
    return ::fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISDIR(status.st_mode);
}

// Takes one level off a subfolder by moving its own subfolders up, so that depth costs no stack.
bool flatten(int top, const char* name) {
    static unsigned long serial = 0;
    if (!is_real_folder(top, name)) return false;
    make_accessible(top, name);
    const int folder = ::openat(top, name, kOpenFolder);
    bool progressed = false;
    for_each_entry(folder, [&](const char* child) {
        if (remove_entry(folder, child)) {
            progressed = true;
        } else if (is_real_folder(folder, child)) {
            char moved[32];
            std::snprintf(moved, sizeof moved, ".moved-%lu", serial++);
            make_accessible(folder, child);
            progressed |= ::renameat(folder, child, top, moved) == 0;
        }
    });
    ::close(folder);
    return progressed;
}

struct Tally {
    unsigned entries = 0;
    unsigned long long bytes = 0;
};

constexpr unsigned kMostEntries = 1000;

void count_entries(int folder, Tally& tally) {
    for_each_entry(folder, [&](const char* name) {
        struct stat status {};
        if (++tally.entries > kMostEntries) return;
        if (::fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0) return;
        tally.bytes += static_cast<unsigned long long>(status.st_size);
        if (!S_ISDIR(status.st_mode)) return;
        if ((status.st_mode & S_IRWXU) != S_IRWXU) make_accessible(folder, name);
        const int child = ::openat(folder, name, kOpenFolder);
        // Each level holds two descriptors, so a deep tree runs out of them before it is counted.
        if (child < 0 && errno == EMFILE) tally.entries += kMostEntries;
        count_entries(child, tally);
        ::close(child);
    });
}

}  // namespace

void empty_folder(int folder) {
    for (bool progressed = true; progressed;) {
        progressed = false;
        for_each_entry(folder, [&](const char* name) {
            progressed |= remove_entry(folder, name) || flatten(folder, name);
        });
    }
}

bool is_flooded(int folder, unsigned long long most_bytes) {
    Tally tally;
    count_entries(folder, tally);
    return tally.entries > kMostEntries || tally.bytes > most_bytes;
}

}  // namespace judge::runner

#include "platform/file_system.h"

#include <fcntl.h>
#include <glob.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "base/files.h"
#include "platform/host.h"

namespace judge {

std::string file_stamp(const fs::path& file) {
    struct stat status {};
    if (::stat(file.c_str(), &status) != 0) return {};
    std::string stamp = std::to_string(status.st_ino);
    stamp.append(":").append(std::to_string(status.st_size));
    for (const timespec time : change_times(status)) {
        stamp.append(":").append(std::to_string(time.tv_sec));
        stamp.append(":").append(std::to_string(time.tv_nsec));
    }
    return stamp;
}

void touch(const fs::path& file) {
    ::utimensat(AT_FDCWD, file.c_str(), nullptr, 0);
}

std::error_code obstacle_to(Use use, const fs::path& path) {
    constexpr int kModes[] = {R_OK, W_OK, X_OK, W_OK | X_OK};
    if (::access(path.c_str(), kModes[static_cast<int>(use)]) == 0) return {};
    return {errno, std::generic_category()};
}

Volume volume_of(const fs::path& path) {
    struct statvfs status {};
    if (::statvfs(path.c_str(), &status) != 0) return {};
    Volume volume{.runs_programs = !is_mounted_noexec(path)};
    if (status.f_blocks > 0) volume.room = Bytes{status.f_bavail * status.f_frsize};
    return volume;
}

std::vector<fs::path> temporary_places() {
    std::vector<fs::path> places = {environment_variable("TMPDIR"), "/tmp", "/var/tmp", "/dev/shm"};
    if (!places.front().is_absolute()) places.erase(places.begin());
    return places;
}

void make_private_folder(const fs::path& folder) {
    if (::mkdir(folder.c_str(), 0700) != 0) throw_errno("file.cannot_write", folder);
}

std::optional<fs::path> own_folder_in(const fs::path& parent, const std::string& name) {
    const fs::path folder = parent / (name + "-" + std::to_string(::geteuid()));
    ::mkdir(folder.c_str(), 0700);
    struct stat status {};
    const bool is_private = ::lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) &&
                            status.st_uid == ::geteuid() && (status.st_mode & 077) == 0;
    return is_private ? std::optional(folder) : std::nullopt;
}

std::vector<fs::path> folders_matching(std::initializer_list<const char*> patterns) {
    std::vector<fs::path> folders;
    for (const char* pattern : patterns) {
        glob_t found{};
        if (::glob(pattern, 0, nullptr, &found) == 0) {
            std::copy_if(found.gl_pathv, found.gl_pathv + found.gl_pathc,
                         std::back_inserter(folders),
                         [](const char* path) { return is_folder(path); });
        }
        ::globfree(&found);
    }
    return folders;
}

}  // namespace judge

#pragma once

#include <optional>

#include "base/message.h"
#include "base/units.h"

namespace judge {

// Changes whenever the file does, even if its size and mtime are put back, without reading it.
// Empty if there is no such file.
std::string file_stamp(const fs::path& file);

// Sets its time of change to now, if it can.
void touch(const fs::path& file);

enum class Use { kRead, kWrite, kRun, kAddFiles };

// Why this user may not use `path` so. No error if they may.
std::error_code obstacle_to(Use use, const fs::path& path);

inline bool may(Use use, const fs::path& path) {
    return !obstacle_to(use, path);
}

struct Volume {
    bool runs_programs = true;
    std::optional<Bytes> room;  // none if it does not say
};

Volume volume_of(const fs::path& path);

// Where temporary files may go, the best first. Not all need exist.
std::vector<fs::path> temporary_places();

// Only this user may enter it. Its parents are not made.
void make_private_folder(const fs::path& folder);

// The folder NAME-USER in `parent`, made if it is missing. None if anyone else could write to it.
std::optional<fs::path> own_folder_in(const fs::path& parent, const std::string& name);

// The patterns are a shell's.
std::vector<fs::path> folders_matching(std::initializer_list<const char*> patterns);

}  // namespace judge

#pragma once

#include <dirent.h>
#include <fcntl.h>

#include <cstring>

namespace judge::runner {

// Calls visit(name) for each entry of an open folder.
template <typename Visit>
void for_each_entry(int folder, const Visit& visit) {
    DIR* const listing = ::fdopendir(::fcntl(folder, F_DUPFD_CLOEXEC, 0));
    if (listing == nullptr) return;
    ::rewinddir(listing);
    while (const dirent* entry = ::readdir(listing)) {
        const char* name = entry->d_name;
        if (std::strcmp(name, ".") != 0 && std::strcmp(name, "..") != 0) visit(name);
    }
    ::closedir(listing);
}

// Removes all that an open folder holds, however deep and whatever its permissions.
void empty_folder(int folder);

// Whether the folder holds more files, or more bytes, than any honest program needs.
bool is_flooded(int folder, unsigned long long most_bytes);

}  // namespace judge::runner

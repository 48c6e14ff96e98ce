#pragma once

#include <sys/stat.h>

#include <array>

#include "base/message.h"

// What POSIX has no call for. hosts/ has a file for each system, which also defines
// folder_events.h, linking.h, `usable_cores` and `names_of_tool`.
namespace judge {

fs::path own_program();

char** own_environment();

// When its content last changed, and when anything about it did.
std::array<timespec, 2> change_times(const struct stat& status);

bool is_mounted_noexec(const fs::path& path);

// "SEGV"; empty for one that has no name.
std::string short_signal_name(int signal);

}  // namespace judge

#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <vector>

#include "runner/family.h"

// What POSIX has no call for. hosts/ has a file for each system.
namespace judge::runner {

std::vector<pid_t> all_processes();

// Adds one process, with its threads. One that has gone adds nothing.
void measure_process(pid_t process, FamilyUsage& usage);

// As after Ctrl-Z.
bool is_suspended(pid_t process);

// 0 if the system does not say.
std::uint64_t stack_size_of(pid_t process);

// That a compiled solution can get.
std::uint64_t largest_stack();

std::uint64_t peak_memory_in(const rusage& usage);

// Whether `stream` is the writing end of a pipe that holds some. Only a pipe makes its writer wait.
bool holds_unread_bytes(int stream);

}  // namespace judge::runner

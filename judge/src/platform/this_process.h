#pragma once

#include "base/message.h"

namespace judge {

// One of the programs that are installed with the judge, in libexec/judge.
fs::path companion_program(std::string_view name);

// What is installed with the judge, in share/judge.
fs::path shared_file(std::string_view name);

// Changes when the program that is running is another build.
std::string own_program_stamp();

// False for the portable back end, under which a program can do all that the user can.
bool confines_programs();

// Those that this process may run on.
unsigned usable_cores();

// Else the allocator keeps what each large input took, for every thread.
void give_back_large_blocks();

std::string unguessable_bytes(std::size_t count);

}  // namespace judge

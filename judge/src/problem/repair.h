#pragma once

#include "model/problem.h"

// Clearing up after a writer that was killed.
namespace judge {

// Whether the judge made a file of this name, to remove it again.
bool is_leftover(std::string_view file_name);

// A case is two files, which cannot appear at once. While this stands, the answer can be told from
// one of the user's, and is taken back if the input never comes. Returns the file to remove after.
fs::path mark_unfinished(const FixedCase& planned, std::string_view answer);

// For one who holds the repository's lock. What cannot be removed stays.
void remove_leftovers(const fs::path& folder);

}  // namespace judge

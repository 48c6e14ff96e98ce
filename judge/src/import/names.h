#pragma once

#include <string>
#include <string_view>

#include "base/message.h"
#include "library/numbers.h"
#include "problem/boj_links.h"

namespace judge {

// What people call a contest's problem: contest-1065-2 at BOJ, cf-4A, abc300_a.
// Empty for any other address.
std::string contest_problem_id(const std::string& url);

// A short name that is safe for a file anywhere: letters, digits, Hangul, '_' and '-'.
std::string slug(std::string_view text, std::string_view if_empty = "problem");

}  // namespace judge

#pragma once

#include <string>
#include <string_view>

#include "base/message.h"
#include "problem/boj_links.h"

namespace judge {

// BOJ's number for a problem, or "" if there is none. It is seen in
// 1000, BOJ_1000, p1000, 1000번, "1000. A＋B"; but not 1000A, swea_1000 or 2024-01-05.
std::string boj_number_in_name(std::string_view name);

// What people call a contest's problem: contest-1065-2 at BOJ, cf-4A, abc300_a.
// Empty for any other address.
std::string contest_problem_id(const std::string& url);

// Whether the nearest part of `path` that names a judge names another one.
bool is_for_another_judge(const fs::path& path);

// A short name that is safe for a file anywhere: letters, digits, Hangul, '_' and '-'.
std::string slug(std::string_view text, std::string_view if_empty = "problem");

}  // namespace judge

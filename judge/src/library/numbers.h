#pragma once

#include <string>
#include <string_view>

#include "base/message.h"

// BOJ's number for a problem, as people put it in names. Each gives "" if it sees none.
namespace judge {

// It is seen in 1000, BOJ_1000, p1000, 1000번, "1000. A＋B"; but not 1000A, swea_1000 or
// 2024-01-05.
std::string boj_number_in_name(std::string_view name);

// In the name of the folder that holds `source`.
std::string boj_number_of_own_folder(const fs::path& source);

// In the name of a folder further up, which is as likely to be a year's.
std::string boj_number_of_outer_folder(const std::string& name);

// Of a source whose folder gives `of_folder`: the file's own name comes first.
std::string boj_number_of_source(const fs::path& source, const std::string& of_folder);

// Of a source that the user named alone.
std::string boj_number_of_lone_file(const fs::path& source);

// Main.java and solution.py say nothing of their problem.
bool is_named_as_solution(const fs::path& source);
// A generator, a checker or a template is no solution to its folder's problem.
bool is_named_as_tool(const fs::path& source);

// Whether the nearest part of `path` that names a judge names another one.
bool is_for_another_judge(const fs::path& path);

}  // namespace judge

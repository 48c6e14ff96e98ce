#pragma once

#include <string>

#include "import/scan.h"

namespace judge {

// BOJ's number for a source in the folder that `scan` is in, as that folder or one around it
// gives it: 1000/main.cpp, n1197/kruskal/Main.java. Empty if none does.
std::string boj_number_of_folder(const Scan& scan, const Entry& source);

}  // namespace judge

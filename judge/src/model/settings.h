#pragma once

#include <string>
#include <vector>

#include "model/language.h"

namespace judge {

// A library at one commit.
struct Pin {
    std::string name;
    std::string url;
    std::string commit;
};

// What .judge.json, at the repository's root, says.
struct Settings {
    std::vector<Language> languages = built_in_languages();
    // Where checkers, generators and validators find headers such as testlib.h.
    std::vector<fs::path> include_folders;
    Bytes cache_limit = megabytes(4096);
    std::vector<Pin> libraries;
};

}  // namespace judge

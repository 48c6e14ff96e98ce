#pragma once

#include <string>

#include "model/assessment.h"

namespace judge {

// What a command is asked to judge. A path is absolute, or empty if it was not given.
struct Request {
    std::string id;
    fs::path source;  // instead of the problem's own
    std::string language;
    fs::path page;
    fs::path spec;     // instead of the problem's own
    fs::path against;  // instead of the problem's reference
    bool uses_libraries = true;
    bool names_file = false;     // `source` stood in place of an id
    bool names_problem = false;  // and `id` came from --problem

    // `is_lone` if the problem has no folder in a repository.
    Subject subject(bool is_lone = false) const;
};

}  // namespace judge

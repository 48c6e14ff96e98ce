#pragma once

#include <map>
#include <string>

#include "model/language.h"

namespace judge {

using TextsByName = std::map<std::string, std::string>;

// Whether `as_one_file` can take in a file of this name.
bool can_be_joined(const Language& language, const fs::path& name);

// The judge builds one file alone, as BOJ does. This gives the one that does what the source
// `main` does when it is built beside the rest of `files`.
std::string as_one_file(const Language& language, const std::string& main, TextsByName files);

// Whether `as_one_file` has put a Python module of this name into `script`.
bool holds_module(std::string_view script, const std::string& name);

// `script` with `lines` as early as Python allows them.
std::string with_python_prelude(std::string_view lines, std::string script);

}  // namespace judge

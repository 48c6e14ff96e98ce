#pragma once

#include <string>

#include "model/problem_config.h"

namespace judge {

// In the order of the enum.
std::vector<std::string> protocol_names();

// The defaults if there is no such file.
ProblemConfig load_config(const fs::path& file, const std::vector<Language>& languages);

// The text of a problem.json that loads as `config`, with defaults left out.
std::string config_text(const ProblemConfig& config);

// Makes `file` load as `config`, and touches no key that need not change. It is made if missing.
// Throws, and writes nothing, if it would not load.
void save_config(const fs::path& file, const ProblemConfig& config,
                 const std::vector<Language>& languages);

}  // namespace judge

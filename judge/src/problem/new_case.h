#pragma once

#include <optional>

#include "model/problem.h"

namespace judge {

// Whether the file, read as clean text, is `text`.
bool reads_as(const fs::path& file, std::string_view text);

// The files that a new case would have: by `name`, or else user-1, user-2...
// Throws if that name is taken, or could not be read back.
FixedCase plan_case(const Problem& problem, const std::string& name);

// Throws if a case has that input already.
void require_new_input(const Problem& problem, std::string_view input);

// Checks both again, since others may have added cases meanwhile. Returns the input's file.
fs::path add_case(const Problem& problem, const std::string& name, std::string_view input,
                  const std::optional<std::string>& answer);

// Adds the case as PREFIX-N, unless the problem has that input already. Returns the input's file.
fs::path keep_as_fixed_case(const Problem& problem, const std::string& prefix,
                            std::string_view input, const std::optional<std::string>& answer);

}  // namespace judge

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/problem.h"

namespace judge {

// Hidden files, and what editors and Windows leave behind.
bool is_clutter(std::string_view file_name);

// gen-input-NAME.txt is no fixed case: the reference answers it, as it does a generated input.
inline constexpr std::string_view kStoredInputPrefix = "gen-input-";
bool is_stored_input(std::string_view file_name);

// Notepad adds a second extension to input.spec.
bool is_spec_name(std::string_view file_name);
bool is_header_name(std::string_view file_name);

struct CaseFileName {
    std::string stem;
    bool is_input = false;
};

// None if the name is neither an input's nor an answer's.
std::optional<CaseFileName> read_case_file_name(const std::string& name);

// Whether a file at this path from testcases/ID is an input or an answer.
bool is_case_file(const fs::path& inside);

using LinkCheck = std::function<void(const fs::path& link)>;

// Pairs the inputs and answers under `folder`, however they are named: 1.in and 1.out, 1.IN and
// 1.ans, 1.in.txt, input1.txt and output1.txt, 1/input.txt, in/1.txt. In natural order.
// `check` sees each link before it is followed. One that dangles is an error: it may have led to
// cases.
std::vector<FixedCase> find_cases(const fs::path& folder, std::vector<Message>& notes,
                                  const LinkCheck& check = {});

}  // namespace judge

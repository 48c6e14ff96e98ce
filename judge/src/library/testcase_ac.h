#pragma once

#include "library/yaml_file.h"
#include "model/problem_config.h"

// What importing from testcase.ac shares with using it in place.
namespace judge {

inline constexpr std::string_view kCollectionTestlib = "third_party/testlib/testlib.h";

// The limits and the check that metadata.yaml states.
ProblemConfig collected_config(const YamlFile& metadata);

// Our id for a language in the "codes" of metadata.yaml.
std::string our_language_id(const std::string& theirs);

struct CollectedCase {
    std::string name;
    std::string answer_file;  // which need not exist; empty if the input can have none
};

// None if a file of that name, which is no program, is no input either.
std::optional<CollectedCase> collected_case(const std::string& file_name);

}  // namespace judge

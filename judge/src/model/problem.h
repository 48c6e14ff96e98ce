#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/problem_config.h"

namespace judge {

struct FixedCase {
    std::string name;
    fs::path input;
    fs::path answer;  // empty if there is none
};

// One problem's two folders. A path is empty where there is no such file.
struct Problem {
    std::string id;
    fs::path folder;
    fs::path tests_folder;
    ProblemConfig config;
    std::vector<fs::path> sources;
    std::vector<FixedCase> cases;  // in natural order

    fs::path spec;
    fs::path reference;
    fs::path brute;
    fs::path validator;
    bool validator_uses_testlib = false;  // then it can be run backwards, to make inputs
    fs::path checker;
    fs::path interactor;
    std::vector<fs::path> generators;
    std::vector<fs::path> stored_inputs;  // gen-input-*.txt: answered like generated ones
    std::vector<fs::path> wrong_solutions;

    std::vector<Message> notes;

    bool awaits_interactor() const {
        return config.untested && config.interactor && interactor.empty();
    }
    bool can_generate() const {
        return !spec.empty() || !generators.empty() || !stored_inputs.empty() ||
               validator_uses_testlib;
    }
};

// A source file, and the language to build it as.
struct SourceFile {
    fs::path path;
    const Language* language = nullptr;
};

}  // namespace judge

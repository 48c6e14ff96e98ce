#pragma once

#include <map>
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

// A file that a library lends. If it is broken, that is neither the user's fault nor an error.
struct Loan {
    std::string library;
    std::string language;  // of a program, where its extension does not tell
    std::vector<fs::path> include_folders;
    bool is_brute = false;
};

// Where tests came from, besides the user's own files.
struct Origins {
    std::vector<std::string> used;  // the page and the libraries that added something
    std::vector<Message> left_out;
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

    std::vector<fs::path> lent_references;  // the most trusted first
    std::map<fs::path, Loan> loans;
    Origins origins;

    std::vector<Message> notes;

    // A lone file's problem has no folders.
    bool is_lone() const { return folder.empty(); }
    // Null for one of the user's own files.
    const Loan* loan_of(const fs::path& file) const {
        const auto found = loans.find(file);
        return found == loans.end() ? nullptr : &found->second;
    }
    bool has_oracle() const {
        return !reference.empty() || !brute.empty() || !lent_references.empty();
    }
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

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/entry.h"
#include "model/problem_config.h"
#include "statement/statement.h"

namespace judge {

struct FoundCase {
    std::string name;
    Entry input;
    std::optional<Entry> answer;
    bool is_verbatim = false;              // BOJ's own text, with the whitespace that tools strip
    bool checker_needs_no_answer = false;  // of the checker that comes with it
};

struct FoundFile {
    fs::path name;  // within testcases/<id>/; it says what the file is for
    Entry content;
    bool is_spare = false;  // wanted only if the problem still lacks a program of this name
};

// What one outside source knows of one problem. Its files are not read until they are needed.
struct Found {
    std::string id;  // BOJ's number, or a slug
    fs::path origin;
    ProblemConfig config;
    bool check_is_known = false;  // with no checker named, it is then known to need none
    bool only_fills_in = false;   // part of a collection: unwanted unless the user has the problem
    std::vector<Entry> solutions;
    std::vector<FoundCase> cases;
    std::vector<FoundFile> programs;
    std::optional<statement::Statement> statement;  // only to draft a spec from
    std::vector<Message> skipped;
    std::vector<Message> notes;

    void set_boj_number(const std::string& number);
    void set_title(std::string_view title);
};

// Pairs the inputs and answers in `folder`, named in any way that testcases/ allows, and adds them
// as PREFIX-NAME. Those in its subfolders too, if `deep`. Gives the files that it used.
std::vector<const Entry*> add_cases(Found& found, const Entry& folder, const std::string& prefix,
                                    bool deep);

}  // namespace judge

#include "problem/new_case.h"

#include <algorithm>

#include "base/decode.h"
#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problem/cases.h"
#include "problem/repair.h"
#include "problem/repository.h"

namespace judge {
namespace {

FixedCase case_called(const Problem& problem, const std::string& name) {
    return {name, problem.tests_folder / (name + ".in"), problem.tests_folder / (name + ".out")};
}

bool is_taken(const Problem& problem, const FixedCase& planned) {
    return fs::exists(planned.input) || fs::exists(planned.answer) ||
           std::any_of(problem.cases.begin(), problem.cases.end(),
                       [&](const FixedCase& known) { return known.name == planned.name; });
}

FixedCase first_free_case(const Problem& problem, const std::string& prefix) {
    for (int number = 1;; ++number) {
        FixedCase planned = case_called(problem, prefix + "-" + std::to_string(number));
        if (!is_taken(problem, planned)) return planned;
    }
}

// Null if there is none.
const FixedCase* case_with_input(const Problem& problem, std::string_view input) {
    for (const FixedCase& known : problem.cases) {
        if (reads_as(known.input, input)) return &known;
    }
    return nullptr;
}

Problem with_present_cases(Problem problem) {
    remove_leftovers(problem.tests_folder);
    problem.cases = find_cases(problem.tests_folder, problem.notes);
    return problem;
}

fs::path write_case(const FixedCase& planned, std::string_view input,
                    const std::optional<std::string>& answer) {
    PendingFile input_file(planned.input);
    input_file.write(input);
    // The answer goes first: alone it is no case, while an input alone would fail the problem.
    const fs::path mark = answer ? mark_unfinished(planned, *answer) : fs::path();
    if ((answer && !create_file(planned.answer, *answer)) || !input_file.create()) {
        throw Error("add.name_taken", planned.name, planned.input.parent_path());
    }
    if (answer) fs::remove(mark);
    return planned.input;
}

}  // namespace

bool reads_as(const fs::path& file, std::string_view text) {
    TextFileReader reader(file);
    for (auto chunk = reader.next(); !chunk.empty(); chunk = reader.next()) {
        if (!text.starts_with(chunk)) return false;
        text.remove_prefix(chunk.size());
    }
    return text.empty();
}

FixedCase plan_case(const Problem& problem, const std::string& name) {
    if (name.empty()) return first_free_case(problem, "user");
    if (is_clutter(name) || contains(name, "/") || escaped(name) != name) {
        throw Error("add.bad_name", name);
    }
    FixedCase planned = case_called(problem, composed(name));
    if (is_taken(problem, planned)) throw Error("add.name_taken", name, problem.tests_folder);
    return planned;
}

void require_new_input(const Problem& problem, std::string_view input) {
    if (const FixedCase* same = case_with_input(problem, input))
        throw Error("add.duplicate", same->input);
}

fs::path add_case(const Problem& problem, const std::string& name, std::string_view input,
                  const std::optional<std::string>& answer) {
    const Fd lock = lock_folder(root_of(problem));
    const Problem now = with_present_cases(problem);
    require_new_input(now, input);
    return write_case(plan_case(now, name), input, answer);
}

fs::path keep_as_fixed_case(const Problem& problem, const std::string& prefix,
                            std::string_view input, const std::optional<std::string>& answer) {
    const Fd lock = lock_folder(root_of(problem));
    const Problem now = with_present_cases(problem);
    if (const FixedCase* same = case_with_input(now, input)) return same->input;
    return write_case(first_free_case(now, prefix), input, answer);
}

}  // namespace judge

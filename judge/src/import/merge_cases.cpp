#include <algorithm>
#include <map>

#include "base/hash.h"
#include "base/text.h"
#include "import/merge.h"
#include "problem/cases.h"

namespace judge {
namespace {

// As Competitive Companion sends a sample: no whitespace at the end of a line or of the text.
std::string stripped(std::string_view text) {
    std::string bare;
    bare.reserve(text.size() + 1);
    for (std::string_view line : split_lines(text)) {
        while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
        bare.append(line).append("\n");
    }
    bare.erase(bare.find_last_not_of('\n') + 1);
    return bare.empty() ? bare : bare + "\n";
}

std::string input_key(std::string_view input) {
    return Hasher().add(stripped(input)).digest();
}

// An answer that has lost its input takes it back.
FixedCase free_case(const Merge& merge, const std::set<std::string>& taken,
                    const std::string& wanted, const std::optional<std::string>& answer) {
    for (int count = 1;; ++count) {
        const std::string name = count == 1 ? wanted : wanted + "-" + std::to_string(count);
        const std::string start = merge.problem.tests_folder / name;
        if (taken.contains(name) || merge.destination.exists(start + ".in")) continue;
        if (!merge.destination.exists(start + ".out")) return {name, start + ".in"};
        if (answer && merge.holds_same(start + ".out", *answer, TextKind::kData)) {
            return {name, start + ".in", start + ".out"};
        }
    }
}

// As a fixed case it would fail every solution, for want of an answer.
void store_input(Merge& merge, const FoundCase& found, const std::string& input) {
    Problem& problem = merge.problem;
    if (problem.reference.empty() && problem.brute.empty()) {
        merge.report.skipped.push_back(Message("import.no_answer", found.input.path));
        return;
    }
    const std::string digest = content_digest(input);
    if (merge.destination.recorded_as(problem.tests_folder, digest)) return;
    for (int count = 1;; ++count) {
        const std::string suffix = count == 1 ? "" : "-" + std::to_string(count);
        const fs::path path =
            problem.tests_folder / (std::string(kStoredInputPrefix) + found.name + suffix + ".txt");
        if (!merge.destination.exists(path)) {
            merge.destination.create(path, input);
            problem.stored_inputs.push_back(path);
        } else if (!merge.holds_same(path, input, TextKind::kData)) {
            continue;
        }
        return merge.destination.record(path, digest);
    }
}

// Gives `file` the whitespace of BOJ's own `text`, if it is still the stripped copy that an import
// brought. That is offered once: whoever strips the file afterwards means it.
void restore_whitespace(Merge& merge, const fs::path& file, const Entry& origin,
                        const std::string& text, bool was_imported) {
    Destination& destination = merge.destination;
    const std::string bare = stripped(text);
    const std::string offer = "verbatim-" + Hasher().add(text).digest().substr(0, 16);
    const std::string held = destination.text_of(file, TextKind::kData);
    if (held != text) {
        if (held == bare && was_imported && !destination.is_recorded(file, offer)) {
            destination.replace(file, text);
        } else {
            merge.report.skipped.push_back(Message("import.kept", origin.path, file));
        }
    }
    if (text != bare) destination.record(file, offer);
}

void merge_case(Merge& merge, const FoundCase& found, const std::string& input,
                const std::optional<std::string>& answer, FixedCase& kept) {
    Destination& destination = merge.destination;
    const bool was_imported = destination.is_recorded(kept.input, content_digest(stripped(input)));
    destination.record(kept.input, content_digest(input));
    if (found.is_verbatim) restore_whitespace(merge, kept.input, found.input, input, was_imported);
    if (!answer) return;
    const Entry origin = found.answer.value_or(entry_holding("", found.input.path));
    const bool is_new_answer = kept.answer.empty();
    if (is_new_answer) {
        kept.answer = merge.problem.tests_folder / (kept.name + ".out");
        destination.create(kept.answer, [origin] { return origin.data(); });
    }
    if (found.is_verbatim) {
        restore_whitespace(merge, kept.answer, origin, *answer, was_imported);
    } else if (found.answer && !is_new_answer &&
               stripped(destination.text_of(kept.answer, TextKind::kData)) != stripped(*answer)) {
        merge.report.skipped.push_back(Message("import.kept", origin.path, kept.answer));
    }
}

}  // namespace

void Merge::add_cases() {
    // Their samples show a dialogue or a call, and as cases would fail every solution.
    if (!unsupported().empty() || lacks_interactor()) return;
    std::vector<const FoundCase*> offered;
    for (const Found& found : finds) {
        for (const FoundCase& one : found.cases) offered.push_back(&one);
    }
    if (offered.empty()) return;
    std::stable_partition(offered.begin(), offered.end(),
                          [](const FoundCase* one) { return one->is_verbatim; });

    std::map<std::string, std::size_t> by_input;
    std::set<std::string> names;
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        TextFileReader input(problem.cases[i].input);
        by_input.emplace(input_key(read_all(input)), i);
        names.insert(problem.cases[i].name);
    }
    std::set<std::string> merged;
    std::vector<std::pair<const FoundCase*, std::string>> unanswered;
    for (const FoundCase* one : offered) {
        const auto input = read(one->input, TextKind::kData);
        auto answer = one->answer ? read(*one->answer, TextKind::kData) : std::nullopt;
        if (!input || (one->answer && !answer)) continue;
        if (!answer && one->checker_needs_no_answer && has_offered_checker) answer = "";
        const std::string key = input_key(*input);
        if (!by_input.contains(key)) {
            const std::string digest = content_digest(*input);
            if (const auto earlier = destination.recorded_as(problem.tests_folder, digest)) {
                report.skipped.push_back(Message("import.kept", one->input.path, *earlier));
                continue;
            }
            if (!answer && problem.interactor.empty()) {
                unanswered.emplace_back(one, *input);
                continue;
            }
            added_first_case |= problem.cases.empty();
            by_input.emplace(key, problem.cases.size());
            problem.cases.push_back(free_case(*this, names, one->name, answer));
            names.insert(problem.cases.back().name);
            destination.create(problem.cases.back().input, [one] { return one->input.data(); });
        }
        merge_case(*this, *one, *input, answer, problem.cases[by_input.at(key)]);
        merged.insert(key);
    }
    offered_every_case = !merged.empty() && merged.size() == by_input.size();
    for (const auto& [one, input] : unanswered) {
        if (!by_input.contains(input_key(input))) store_input(*this, *one, input);
    }
}

}  // namespace judge

#include "report/failure.h"

#include "base/text.h"
#include "model/compiler_output.h"
#include "report/evidence.h"

namespace judge {

Message failure_cause(const ProblemResult& problem) {
    if (!problem.message.empty()) return problem.message;
    const CaseResult* const failure = problem.first_failure();
    if (failure == nullptr) return Message::verbatim(first_compiler_error(problem.compiler_output));
    if (failure->message.empty()) return Message::verbatim(failure->name);
    return Message("show.on_case", failure->name, failure->message);
}

std::string failure_details(const ProblemResult& problem, const CaseResult* failure,
                            Locale locale) {
    const Console plain(-1, locale);
    const bool is_first = failure == problem.first_failure();
    std::string out;
    if (failure != nullptr) {
        const bool is_shrunk = is_first && problem.counterexample;
        out = evidence_rows(plain, is_shrunk ? *problem.counterexample : *failure);
    } else if (!trim(problem.compiler_output).empty()) {
        out = labelled(plain, "label.compiler", quoted_log(plain, problem.compiler_output, 24));
    }
    if (!is_first) return out;
    for (const Note& note : problem.diagnoses)
        out += labelled(plain, "label.diagnosis", note.message);
    for (const Note& note : problem.notes) {
        if (note.message != problem.message) out += labelled(plain, "label.note", note.message);
    }
    return out;
}

std::size_t failure_line(const ProblemResult& problem) {
    for (const Note& note : problem.diagnoses) {
        if (note.line != 0) return note.line;
    }
    // "main.cpp:3:5: error: ...". A name with a folder is a header's, not the source's.
    const std::string error = first_compiler_error(problem.compiler_output);
    const auto parts = split(error, ':');
    if (parts.size() < 3 || contains(parts[0], "/")) return 0;
    return static_cast<std::size_t>(parse_integer(parts[1]).value_or(0));
}

std::vector<Note> warnings_about(const ProblemResult& problem) {
    std::vector<Note> notes = problem.notes;
    if (!problem.fails())
        notes.insert(notes.end(), problem.diagnoses.begin(), problem.diagnoses.end());
    std::erase_if(notes, [](const Note& note) { return note.line == 0; });
    return notes;
}

}  // namespace judge

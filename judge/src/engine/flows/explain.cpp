#include "engine/flows/explain.h"

#include "diagnose/notes.h"
#include "diagnose/wrong_answer.h"
#include "engine/flows/verdict_notes.h"

namespace judge {

std::vector<Note> diagnose(Worker& worker, const Solution& solution, const TestCase& test,
                           const CaseResult& result) {
    if (result.is_by_sanitizer) return {};
    if (result.is_estimated) return slow_io_notes(solution.submission, result, test.input);
    const Program& program = solution.program();
    std::vector<Note> notes = input_misuse_notes(solution.submission.request.text,
                                                 program.language(), program.shown_name());
    std::optional<Note> finding;
    if (result.verdict == Verdict::kWA) {
        finding = explain_wrong_answer(result, program.language(), program.shown_name());
    }
    if (result.verdict == Verdict::kWA || result.verdict == Verdict::kRE) {
        if (!finding) finding = undefined_behaviour_in(worker, solution, test);
    } else if (result.verdict == Verdict::kTLE || result.verdict == Verdict::kMLE) {
        finding = undefined_behaviour_early_in(worker, solution, test);
    }
    if (finding && finding->message != result.message) notes.push_back(std::move(*finding));
    if (result.verdict != Verdict::kTLE) return notes;
    for (Note& note : slow_io_notes(solution.submission, result, test.input))
        notes.push_back(std::move(note));
    return notes;
}

}  // namespace judge

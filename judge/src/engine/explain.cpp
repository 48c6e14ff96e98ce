#include "engine/explain.h"

#include "diagnose/notes.h"
#include "diagnose/wrong_answer.h"
#include "engine/verdict_notes.h"

namespace judge {

TestCase shrink_failure(Worker& worker, Exam& exam, const TestCase& failed, Verdict verdict,
                        const Trial& trial, Duration budget) {
    const InputMaker& inputs = exam.inputs();
    if (!inputs.input_spec()) return failed;
    const auto deadline = Clock::now() + budget;
    const auto attempt = [&](TestCase& test) {
        if (!inputs.validator_objection(worker, test.input).empty()) return false;
        const auto result = trial(worker, test);
        return result && result->verdict == verdict;
    };
    TestCase smallest = failed;
    const auto still_fails = [&](std::string_view text) {
        TestCase test{failed.name, true, CaseText::of_text(std::string(text))};
        if (!attempt(test)) return false;
        smallest = std::move(test);
        return true;
    };
    try {
        const std::string least =
            spec::shrink(*inputs.input_spec(), failed.input.text(), still_fails,
                         [&] { return Clock::now() > deadline; });
        // The last input that failed may have been a detour through larger values.
        if (least != smallest.input.text()) still_fails(least);
    } catch (const Error&) {
        return smallest;  // a reference that fails on a smaller input does not undo this failure
    }
    return smallest;
}

std::vector<Note> diagnose(Worker& worker, Exam& exam, const Submission& submission,
                           const TestCase& test, const CaseResult& result) {
    if (result.is_estimated) return slow_io_notes(submission, result, test.input);
    const Program& program = submission.program.value();
    std::vector<Note> notes =
        input_misuse_notes(submission.request.text, program.language(), program.shown_name());
    std::optional<Note> finding;
    if (result.verdict == Verdict::kWA) {
        finding = explain_wrong_answer(result, program.language(), program.shown_name());
    }
    if (result.verdict == Verdict::kWA || result.verdict == Verdict::kRE) {
        if (!finding) finding = undefined_behaviour_in(worker, exam, submission, test);
    } else if (result.verdict == Verdict::kTLE || result.verdict == Verdict::kMLE) {
        finding = undefined_behaviour_early_in(worker, exam, submission, test);
    }
    if (finding && finding->message != result.message) notes.push_back(std::move(*finding));
    if (result.verdict != Verdict::kTLE) return notes;
    for (Note& note : slow_io_notes(submission, result, test.input))
        notes.push_back(std::move(note));
    return notes;
}

}  // namespace judge

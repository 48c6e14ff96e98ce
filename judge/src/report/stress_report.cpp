#include "report/stress_report.h"

#include <cmath>

#include "base/text.h"
#include "base/unicode.h"
#include "report/evidence.h"
#include "report/layout.h"

namespace judge {
namespace {

Message search_summary(const StressResult& result) {
    const TestFacts& facts = result.facts;
    const std::string trials = with_commas(facts.generated);
    const std::string seconds = real_text(std::round(in_seconds(result.elapsed) * 100) / 100);
    if (result.counterexample) return Message("stress.found", trials, seconds);
    Message tried =
        either(facts.is_exhaustive, "stress.none_at_all", "stress.none", trials, seconds);
    if (facts.compared() == facts.generated) return tried;
    if (facts.compared() == 0) return Message("stress.none_compared", tried);
    return Message("stress.some_compared", tried, with_commas(facts.compared()));
}

std::string outcome_rows(const Console& console, const StressResult& result) {
    const bool is_clean = result.verdict == Verdict::kAC ||
                          (result.verdict == Verdict::kUnchecked && !result.undecided);
    const std::string outcome =
        console.words(is_clean ? search_summary(result) : verdict_words(result.verdict));
    // A search that tried next to nothing gets no tick.
    const bool is_empty = is_clean && result.facts.is_thin();
    const Verdict looks = is_empty ? Verdict::kUnchecked : result.verdict;
    std::string out =
        "  " + mark_of(console, looks) + " " +
        console.painted(result.worth.is_weak() ? Tone::kWarning : tone_of(looks), outcome);
    out += result.counterexample
               ? remark(console, 4 + display_width(outcome), Tone::kFaint, search_summary(result))
               : "\n";
    if (!trim(result.compiler_output).empty()) {
        return out +
               labelled(console, "label.compiler", quoted_log(console, result.compiler_output, 24));
    }
    return result.message.empty() ? out : out + labelled(console, "label.why", result.message);
}

std::string slowest_rows(const Console& console, const SlowestInput& slowest) {
    const Duration time = slowest.result.time_on_boj();
    const Limits& limits = slowest.limits;
    const std::uint64_t memory_share =
        (slowest.most_memory.count * 100 + limits.memory.count - 1) / limits.memory.count;
    return labelled(console, "label.slowest",
                    Message("stress.slowest", slowest.result.name, time.count() / 1000,
                            time * 100 / limits.time, memory_share)) +
           evidence_rows(console, {.evidence = slowest.result.evidence});
}

}  // namespace

std::string stress_outcome(const Console& console, const StressResult& result) {
    std::string out = console.painted(Tone::kStrong, problem_name(result.id, result.title));
    if (!result.basis.empty())
        out += console.painted(Tone::kFaint, " · " + console.words(result.basis));
    out += "\n" + outcome_rows(console, result);
    if (result.counterexample) {
        if (result.counterexample->evidence.value().input.full_size < result.size_as_found) {
            out += labelled(console, "label.shrunk",
                            Message("show.shrunk", size_text(result.size_as_found)));
        }
        out += "\n" + counterexample_rows(console, *result.counterexample);
    }
    if (result.undecided) out += "\n" + counterexample_rows(console, *result.undecided);
    return out;
}

std::string stress_findings(const Console& console, const StressResult& result,
                            const std::string& rerun) {
    std::string out = result.slowest ? slowest_rows(console, *result.slowest) : "";
    for (const Message& diagnosis : result.diagnoses) {
        out += labelled(console, "label.diagnosis",
                        console.painted(Tone::kWarning, console.words(diagnosis)));
    }
    for (const Message& note : result.notes) out += labelled(console, "label.note", note);
    out += origin_rows(console, result.origins);
    return result.counterexample ? out + labelled(console, "label.rerun", rerun)
                                 : out + worth_rows(console, result.worth);
}

}  // namespace judge

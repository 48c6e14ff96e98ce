#include "report/terminal.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "report/evidence.h"
#include "report/layout.h"

namespace judge {
namespace {

constexpr std::size_t kMostProblemsInFull = 3;
constexpr std::size_t kMostPassesListed = 12;
constexpr std::size_t kMostFailuresListed = 10;
constexpr std::size_t kMostFailuresExplained = 3;
constexpr std::size_t kHeadingWidth = 66;

// One line of the table: a case, or several that passed.
struct Row {
    std::string name;
    Verdict verdict = Verdict::kAC;
    Usage usage;
    const CaseResult* alone = nullptr;
};

std::vector<Row> rows_of(const Console& console, const ProblemResult& problem, bool verbose) {
    const auto& cases = problem.cases;
    const auto passes = std::count_if(
        cases.begin(), cases.end(), [](const CaseResult& c) { return !c.generated && !c.fails(); });
    std::vector<Row> rows;
    const auto add_group = [&](MessageId<1> name, bool generated, Verdict verdict,
                               bool is_undecided = false) {
        Row group{.verdict = verdict};
        std::size_t count = 0;
        for (const CaseResult& result : cases) {
            if (result.generated != generated || result.verdict != verdict ||
                result.is_undecided != is_undecided)
                continue;
            group.usage.add(result);
            ++count;
        }
        group.name = console.words(Message(name, with_commas(count)));
        if (count > 0) rows.push_back(std::move(group));
    };
    const auto add_each = [&](bool generated, bool passes_too) {
        for (const CaseResult& result : cases) {
            if (result.generated != generated || !(passes_too || result.fails())) continue;
            rows.push_back({escaped(composed(result.name)),
                            result.verdict,
                            {result.time, result.memory},
                            &result});
        }
    };
    const bool lists_fixed = verbose || std::cmp_less_equal(passes, kMostPassesListed);
    if (!lists_fixed) add_group("row.fixed", false, Verdict::kAC);
    add_each(false, lists_fixed);
    const bool lists_generated = verbose || cases.size() == 1;
    if (!lists_generated) {
        add_group("row.generated", true, Verdict::kAC);
        add_group("row.not_compared", true, Verdict::kUnchecked);
        add_group("row.undecided", true, Verdict::kUnchecked, true);
    }
    add_each(true, lists_generated);
    return rows;
}

// What passing cases have to say, each note once.
std::vector<Message> notes_of_passes(const ProblemResult& problem) {
    std::vector<Message> notes;
    std::vector<std::string_view> seen;
    for (const CaseResult& result : problem.cases) {
        for (const Message& note : result.notes) {
            if (result.fails() || std::find(seen.begin(), seen.end(), note.id()) != seen.end())
                continue;
            seen.push_back(note.id());
            notes.push_back(Message("show.on_case", result.name, note));
        }
    }
    return notes;
}

}  // namespace

bool TerminalReporter::collapses(const ProblemResult& result) const {
    return options_.problem_count > kMostProblemsInFull && !options_.verbose && !result.fails();
}

std::string TerminalReporter::one_line(const ProblemResult& result) const {
    const bool has_bars = console_.fits(90);
    const std::size_t others = 2 + kUsageWidth + (has_bars ? kBarsWidth : 0);
    const std::size_t name_width = name_columns(console_, 28, others + 14);
    const std::string start =
        mark_of(console_, result.verdict) + " " +
        padded(cut_to(problem_name(result.id, result.title), name_width), name_width);
    if (result.untested)
        return start + remark(console_, 2 + name_width, Tone::kFaint, result.message);
    return start + usage_columns(console_, usage_of(result.cases), result.limits, has_bars) +
           remark(console_, name_width + others,
                  result.worth.is_weak() ? Tone::kWarning : Tone::kFaint, result.worth.tested_on);
}

std::string TerminalReporter::heading(const ProblemResult& result) const {
    const std::string name = problem_name(result.id, result.title);
    if (result.source.empty()) return paragraph(console_, Tone::kStrong, name, 0);
    std::string limits = escaped(result.language) + " · " + limits_text(result.limits);
    if (result.limits.assumed) limits = console_.words(Message("show.assumed", limits));
    const std::size_t start = display_width(name) + 2;
    if (!console_.fits(start + display_width(limits))) {
        return paragraph(console_, Tone::kStrong, name, 0) +
               paragraph(console_, Tone::kFaint, limits, 2);
    }
    const std::size_t end = std::max(start, std::min(kHeadingWidth, console_.width()));
    return console_.painted(Tone::kStrong, name) + "  " +
           console_.painted(Tone::kFaint, right_aligned(limits, end - start)) + "\n";
}

std::string TerminalReporter::case_rows(const ProblemResult& result) const {
    const std::vector<Row> rows = rows_of(console_, result, options_.verbose);
    std::size_t longest = 11;
    for (const Row& row : rows) longest = std::max(longest, display_width(row.name));
    longest = std::min<std::size_t>(longest, 32);
    const bool has_bars = console_.fits(longest + 60);
    const std::size_t others = 4 + kUsageWidth + (has_bars ? kBarsWidth : 0);
    const std::size_t name_width = name_columns(console_, longest, others);
    std::string out;
    std::size_t failures = 0;
    for (const Row& row : rows) {
        const bool fails = row.alone != nullptr && row.alone->fails();
        if (fails && ++failures > kMostFailuresListed && !options_.verbose) continue;
        const std::string name = console_.fits(display_width(row.name) + others)
                                     ? row.name
                                     : cut_to(row.name, name_width);
        out += "  " + mark_of(console_, row.verdict) + " " + padded(name, name_width);
        // A disputed case keeps no figures.
        if (row.verdict != Verdict::kUnchecked || row.usage.memory > Bytes{})
            out += usage_columns(console_, row.usage, result.limits, has_bars);
        if (fails) {
            out += remark(console_, std::max(name_width, display_width(name)) + others,
                          tone_of(row.verdict), verdict_words(row.verdict));
        } else {
            out.erase(out.find_last_not_of(' ') + 1).append("\n");
        }
        // A generated input is shown once it has been shrunk.
        if (fails && !row.alone->generated &&
            (failures <= kMostFailuresExplained || options_.verbose)) {
            out += evidence_rows(console_, *row.alone) + rerun_row(result.subject, row.alone->name);
        } else if (!fails && row.alone != nullptr && !trim(row.alone->errors).empty()) {
            out += labelled(console_, "label.stderr", quoted_log(console_, row.alone->errors, 60));
        }
    }
    if (failures > kMostFailuresListed && !options_.verbose) {
        out += paragraph(
            console_, Tone::kFaint,
            console_.words(Message("show.more_failures", failures - kMostFailuresListed)), 4);
    }
    if (result.cases_skipped > 0) {
        out += paragraph(console_, Tone::kFaint,
                         console_.words(Message("show.skipped", result.cases_skipped)), 4);
    }
    return out;
}

std::string TerminalReporter::findings(const ProblemResult& result) const {
    std::string out;
    const CaseResult* const failure = result.case_to_show();
    if (result.counterexample) {
        out +=
            labelled(console_, "label.shrunk",
                     Message("show.shrunk", size_text(failure->evidence.value().input.full_size)));
        out += evidence_rows(console_, *result.counterexample);
    } else if (failure != nullptr && failure->generated) {
        out += evidence_rows(console_, *failure);
    }
    for (Note diagnosis : result.diagnoses) {
        if (failure != nullptr && failure->fails() && failure != &result.cases.back())
            diagnosis.message = Message("explain.on_case", diagnosis.message, failure->name);
        out += labelled(console_, "label.diagnosis", diagnosis.message, Tone::kWarning);
    }
    for (const Note& note : result.notes) {
        if (note.message != result.message) out += labelled(console_, "label.note", note.message);
    }
    for (const Message& note : notes_of_passes(result))
        out += labelled(console_, "label.note", note);
    out += origin_rows(console_,
                       collapses(result) ? Origins{{}, result.origins.left_out} : result.origins);
    if (!collapses(result)) out += worth_rows(console_, result.worth);
    return failure != nullptr && failure->generated ? out + rerun_row(result.subject, failure->name)
                                                    : out;
}

std::string TerminalReporter::rerun_row(const Subject& subject, const std::string& name) const {
    Subject with_case = subject;
    const auto start = with_case.arguments.begin();
    if (name.starts_with('-')) {
        with_case.arguments.insert(start, "--case=" + name);
    } else {
        with_case.arguments.insert(start, {"--case", name});
    }
    return labelled(console_, "label.rerun", with_case.on_solution("run"));
}

std::string TerminalReporter::closing_line(const ProblemResult& result) const {
    if (result.verdict != Verdict::kAC) return {};
    return paragraph(console_, result.worth.is_weak() ? Tone::kWarning : Tone::kGood,
                     console_.words(verdict_words(result.verdict)) + " · " +
                         console_.words(result.worth.tested_on),
                     2);
}

void TerminalReporter::on_progress(const Progress& progress) {
    std::string text = escaped(progress.id) + ": " + console_.words(progress.activity);
    if (progress.problem_count > 1) {
        text = "[" + std::to_string(progress.problems_done + 1) + "/" +
               std::to_string(progress.problem_count) + "] " + text;
    }
    console_.show_status(text);
}

void TerminalReporter::on_notice(const Message& notice) {
    notices_.push_back(notice);
}

void TerminalReporter::on_verdict(const ProblemResult& result) {
    const bool is_short = collapses(result);
    std::string out = needs_gap_ || (has_printed_ && !is_short) ? "\n" : "";
    needs_gap_ = !is_short;
    has_printed_ = true;
    if (is_short) return console_.print(out + one_line(result));
    out += heading(result) + case_rows(result);
    if (!result.message.empty() || result.verdict == Verdict::kCE) {
        out += "  " + mark_of(console_, result.verdict) + " " +
               console_.painted(tone_of(result.verdict),
                                console_.words(verdict_words(result.verdict))) +
               "\n";
    }
    if (!trim(result.compiler_output).empty()) {
        out +=
            labelled(console_, "label.compiler", quoted_log(console_, result.compiler_output, 24));
    }
    const bool repeats_compiler =
        result.message.is_verbatim() && !trim(result.compiler_output).empty();
    if (!result.message.empty() && !repeats_compiler)
        out += labelled(console_, "label.why", result.message);
    console_.print(out + closing_line(result));
}

void TerminalReporter::on_result(const ProblemResult& result) {
    tally_.add(result);
    if (collapses(result) && result.verdict == Verdict::kAC && result.worth.is_weak())
        weak_passes_.push_back(result.subject);
    if (result.fails()) failed_ids_.push_back(escaped(composed(result.id)));
    if (const std::string rows = findings(result); !rows.empty()) console_.print(rows);
}

void TerminalReporter::on_finish() {
    std::string out;
    for (const Message& notice : notices_) {
        out +=
            paragraph(console_, Tone::kWarning, console_.words(Message("show.notice", notice)), 0);
    }
    if (!weak_passes_.empty()) {
        const Message weak("show.weak_passes", weak_passes_.size(),
                           weak_passes_.front().on_solution("run"));
        out += paragraph(console_, Tone::kWarning, console_.words(weak), 0);
    }
    if (options_.problem_count != 1) {
        if (failed_ids_.size() > 20) {
            failed_ids_.resize(20);
            failed_ids_.emplace_back("…");
        }
        const std::string ids = failed_ids_.empty() ? "" : ": " + join(failed_ids_, " ");
        out += paragraph(console_, failed_ids_.empty() ? Tone::kGood : Tone::kBad,
                         console_.words(tally_.words()) + ids, 0);
    }
    console_.print(has_printed_ && !out.empty() ? "\n" + out : out);
}

}  // namespace judge

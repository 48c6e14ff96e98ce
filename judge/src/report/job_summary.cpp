#include "report/job_summary.h"

#include "base/fd.h"
#include "base/text.h"
#include "base/unicode.h"
#include "report/failure.h"
#include "report/layout.h"
#include "report/markup.h"

namespace judge {
namespace {

// GitHub drops a summary of more than 1 MiB. The rest is for the line that says what was left out.
constexpr Bytes kLargestSummary = kilobytes(1023);
constexpr std::size_t kMostFailuresDetailed = 50;

std::string code_cell(std::string_view text) {
    const std::string_view start = fitted(text, 200);
    if (start.empty()) return {};
    return "<code>" + markdown_text(start) + (start == text ? "" : "…") + "</code>";
}

}  // namespace

std::string JobSummaryReporter::row_of(const ProblemResult& result) const {
    const char* const mark = result.untested ? "➖ " : result.fails() ? "❌ " : "✅ ";
    const Usage usage = usage_of(result.cases);
    const bool has_run = !result.cases.empty();
    const Assessment& worth = result.worth;
    Message remark = result.verdict == Verdict::kAC ? worth.tested_on : failure_cause(result);
    if (result.verdict == Verdict::kAC && worth.is_weak())
        remark = Message("show.weak", remark, worth.next);
    return "| " +
           join({code_cell(problem_name(result.id, result.title)),
                 mark + in_words(verdict_words(result.verdict), locale_),
                 has_run ? time_text(usage.time) : "", has_run ? size_text(usage.memory) : "",
                 result.source.empty() ? "" : limits_text(result.limits),
                 code_cell(in_words(remark, locale_))},
                " | ") +
           " |\n";
}

void JobSummaryReporter::on_notice(const Message& notice) {
    notices_ += code_cell(in_words(notice, locale_)) + "\n\n";
}

void JobSummaryReporter::on_result(const ProblemResult& result) {
    tally_.add(result);
    if (!result.fails()) return rows_.push_back(row_of(result));
    rows_.insert(rows_.begin() + static_cast<std::ptrdiff_t>(failing_rows_++), row_of(result));
    const std::string details = failure_details(result, result.first_failure(), locale_);
    if (details.empty() || details_.size() == kMostFailuresDetailed) return;
    // One line of HTML, in which Markdown means nothing.
    details_.push_back("\n<details><summary><code>" +
                       xml_text(problem_name(result.id, result.title)) + "</code></summary><pre>" +
                       xml_text(details) + "</pre></details>\n");
}

std::string JobSummaryReporter::document(std::size_t room) const {
    std::string out = std::string("\n### ") + (tally_.exit_status() == 0 ? "✅ " : "❌ ") +
                      in_words(tally_.words(), locale_) + "\n\n" + notices_;
    if (rows_.empty()) return out;
    out += in_words(Message("summary.columns"), locale_) + "\n|---|---|--:|--:|---|---|\n";
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (out.size() + rows_[i].size() > room) {
            return out + "\n" + in_words(Message("summary.cut", rows_.size() - i), locale_) + "\n";
        }
        out += rows_[i];
    }
    for (const std::string& details : details_) {
        if (out.size() + details.size() <= room) out += details;
    }
    return out;
}

// The step's other commands write to the same file.
void JobSummaryReporter::on_finish() {
    const Fd file = open_for_appending(file_);
    const Bytes used = size_of(file);
    if (used < kLargestSummary)
        write_all(file.get(), document(kLargestSummary.count - used.count), file_);
}

}  // namespace judge

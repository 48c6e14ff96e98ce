#include "cli/reports.h"

#include <algorithm>

#include "base/files.h"
#include "cli/arguments.h"
#include "report/job_summary.h"
#include "report/junit.h"
#include "report/markup.h"
#include "report/quickfix.h"

namespace judge {
namespace {

struct ReportFormat {
    const char* option;
    MessageId<0> about;
    Reporter* (*make)(Sink file, Locale locale);
};

constexpr ReportFormat kReportFormats[] = {
    {"--junit FILE", "option.junit",
     [](Sink file, Locale) -> Reporter* { return new JunitReporter(std::move(file)); }},
    {"--quickfix FILE", "option.quickfix",
     [](Sink file, Locale locale) -> Reporter* {
         return new QuickfixReporter(std::move(file), locale);
     }},
};

}  // namespace

void Reports::declare(Synopsis& synopsis) {
    synopsis.option("--json FILE", json_file_, "option.json");
    files_.resize(std::size(kReportFormats));
    for (std::size_t i = 0; i < files_.size(); ++i)
        synopsis.option(kReportFormats[i].option, files_[i], kReportFormats[i].about);
}

bool Reports::is_any_asked_for() const {
    return !json_file_.empty() ||
           std::any_of(files_.begin(), files_.end(),
                       [](const std::string& file) { return !file.empty(); });
}

Console& Reports::console(Consoles& consoles) const {
    const bool takes_output = std::count(files_.begin(), files_.end(), "-") > 0;
    return takes_output ? consoles.errors : consoles.beside(json_file_);
}

Sink Reports::open_json(std::span<const Request> requests) const {
    return json_file_.empty() ? Sink() : report_file(json_file_, requests);
}

std::vector<std::unique_ptr<Reporter>> Reports::open_others(
    Locale locale, std::span<const Request> requests) const {
    std::vector<std::unique_ptr<Reporter>> reporters;
    for (std::size_t i = 0; i < files_.size(); ++i) {
        const std::string& file = files_[i];
        if (file.empty()) continue;
        if (file == json_file_ || std::count(files_.begin(), files_.end(), file) > 1) {
            throw Error("usage.same_report", file);
        }
        reporters.emplace_back(kReportFormats[i].make(report_file(file, requests), locale));
    }
    if (is_in_github_actions()) {
        const std::string summary = environment_variable("GITHUB_STEP_SUMMARY");
        if (!summary.empty()) reporters.emplace_back(new JobSummaryReporter(summary, locale));
    }
    return reporters;
}

}  // namespace judge

#pragma once

#include "model/reporter.h"
#include "report/console.h"
#include "report/figures.h"

namespace judge {

struct TerminalOptions {
    std::size_t problem_count = 1;
    bool verbose = false;  // every case has a line of its own
};

// The report that a person reads.
class TerminalReporter : public Reporter {
  public:
    TerminalReporter(Console& console, TerminalOptions options)
        : console_(console), options_(options) {}

    void on_progress(const Progress& progress) override;
    void on_notice(const Message& notice) override;
    void on_verdict(const ProblemResult& result) override;
    void on_result(const ProblemResult& result) override;
    void on_finish() override;

    const Tally& tally() const { return tally_; }

  private:
    bool collapses(const ProblemResult& result) const;
    std::string one_line(const ProblemResult& result) const;
    std::string heading(const ProblemResult& result) const;
    std::string case_rows(const ProblemResult& result) const;
    std::string findings(const ProblemResult& result) const;
    std::string rerun_row(const Subject& subject, const std::string& name) const;
    std::string closing_line(const ProblemResult& result) const;

    Console& console_;
    const TerminalOptions options_;
    Tally tally_;
    std::vector<std::string> failed_ids_;
    std::vector<Subject> weak_passes_;  // of those that got only a line
    std::vector<Message> notices_;
    bool needs_gap_ = false;
    bool has_printed_ = false;
};

}  // namespace judge

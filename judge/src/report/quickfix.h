#pragma once

#include "base/stream.h"
#include "model/reporter.h"
#include "report/words.h"

namespace judge {

// A line of `FILE:LINE: error: TEXT` for each failure, and one with `warning` for each note that
// has a line. Editors read it as they read a compiler.
class QuickfixReporter : public Reporter {
  public:
    // `deliver` gets all the lines, at the end.
    QuickfixReporter(Sink deliver, Locale locale) : deliver_(std::move(deliver)), locale_(locale) {}

    void on_result(const ProblemResult& result) override;
    void on_finish() override { deliver_(lines_); }

  private:
    Sink deliver_;
    Locale locale_;
    std::string lines_;
};

}  // namespace judge

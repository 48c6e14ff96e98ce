#pragma once

#include "base/stream.h"
#include "cli/command.h"
#include "model/reporter.h"
#include "model/request.h"

namespace judge {

// What `run` and `merge` write beside the terminal's report. Both make their own JSON; any other
// format is a row of the table in reports.cpp.
class Reports {
  public:
    void declare(Synopsis& synopsis);

    bool is_any_asked_for() const;

    // Where people read: a report on standard output has that to itself.
    Console& console(Consoles& consoles) const;

    // These two throw at once if a file could not be written. The sink is empty without --json.
    Sink open_json(std::span<const Request> requests = {}) const;
    std::vector<std::unique_ptr<Reporter>> open_others(
        Locale locale, std::span<const Request> requests = {}) const;

  private:
    std::string json_file_;
    std::vector<std::string> files_;  // one for each row
};

}  // namespace judge

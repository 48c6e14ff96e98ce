#pragma once

#include <string>

#include "base/stream.h"
#include "model/investigations.h"
#include "model/reporter.h"
#include "model/shard.h"

namespace judge {

// The report that scripts read (docs/commands.md). It is in English whatever the locale.
class JsonReporter : public Reporter {
  public:
    // `deliver` gets the whole document, at the end.
    explicit JsonReporter(Sink deliver, std::optional<Shard> shard = {})
        : deliver_(std::move(deliver)), shard_(std::move(shard)) {}

    void on_notice(const Message& notice) override { notices_.push_back(notice); }
    void on_result(const ProblemResult& result) override;
    void on_finish() override;

  private:
    Sink deliver_;
    std::optional<Shard> shard_;
    std::vector<std::string> problems_;
    std::vector<Message> notices_;
};

// Each of `problems` is JSON already.
std::string run_json(const std::vector<Message>& notices, const std::vector<std::string>& problems,
                     const std::optional<Shard>& shard = {});

// In pieces, since a counterexample may be large.
void write_stress_json(const StressResult& result, const Sink& sink);

}  // namespace judge

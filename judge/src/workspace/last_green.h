#pragma once

#include "model/reporter.h"
#include "model/request.h"
#include "problem/repository.h"

namespace judge {

// Remembers the last problem that was judged alone, if it passed all its tests, so that
// `judge copy` need not judge it again. Make it before the judging starts.
class LastGreen : public Reporter {
  public:
    // `lent` are the libraries' folders for the problem.
    LastGreen(const Repository& repository, const fs::path& cache_folder, Request request,
              std::vector<fs::path> lent);

    // What was tested, if this very source was green on these very tests a short while ago.
    std::optional<TestFacts> recorded() const;
    // Whether one of the files has been saved since this was made.
    bool is_outdated() const { return current_state() != state_; }

    void on_result(const ProblemResult& result) override;
    void on_finish() override {}

  private:
    std::string current_state() const;

    const Repository& repository_;
    fs::path record_;
    Request request_;
    std::vector<fs::path> lent_;
    std::string state_;
};

}  // namespace judge

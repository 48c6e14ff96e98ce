#pragma once

#include <string>
#include <vector>

#include "runner/job.h"

namespace judge::runner {

// Which files a program may touch: it reads the job's readable paths, and writes in its folder.
class Landlock {
  public:
    Landlock();

    int abi() const { return abi_; }

    // A ruleset that stays open at least until the next call; -1 on failure.
    int ruleset_for(const Job& job);

    static bool enter(int ruleset);

  private:
    struct Ruleset {
        std::string key;  // empty for one that is used once
        int descriptor;
        // On 9p, as under WSL's /mnt/c, a rule holds only while its file stays open.
        std::vector<int> held;
    };

    Ruleset build(const Job& job, std::string key) const;

    int abi_;
    // Building one costs a good part of a tiny case, and stress alternates between programs.
    std::vector<Ruleset> recent_;
};

}  // namespace judge::runner

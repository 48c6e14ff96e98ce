#pragma once

#include <memory>

#include "model/problem.h"
#include "model/settings.h"

namespace judge {

// A folder of other people's tests, in one of the formats that are read in place. Thread-safe.
class Collection {
  public:
    virtual ~Collection() = default;

    virtual Message format() const = 0;
    virtual std::size_t count() const = 0;
    // Those that hold the problem's files. Empty if it has no such problem.
    virtual std::vector<fs::path> folders_of(const std::string& id) const = 0;
    // One that it has. All references are among the lent ones. Throws if it cannot be read.
    virtual Problem read(const std::string& id, const Settings& settings) const = 0;
};

// Null if `root` is in none of the formats.
std::unique_ptr<Collection> open_collection(const fs::path& root);

// Each gives null if `root` is not in its format.
std::unique_ptr<Collection> open_testcase_ac(const fs::path& root);
std::unique_ptr<Collection> open_own_format(const fs::path& root);
std::unique_ptr<Collection> open_baekjoonhub(const fs::path& root);

// The files of one of a collection's folders. Throws if a link leads out of `root`.
std::vector<fs::path> files_to_lend(const fs::path& root, const fs::path& folder);

// C and C++ come first: they need no other compiler, and are fast.
void sort_references(Problem& problem, const Settings& settings);

}  // namespace judge

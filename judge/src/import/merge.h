#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "import/destination.h"
#include "import/importer.h"

namespace judge {

// Adds all that was found for one problem to what the repository has. What is there always wins,
// and then the earlier find.
//
// A killed import must end the same when it is run again. What problem.json says depends on which
// files were new, so it is written before them; each of them then depends only on what is missing.
struct Merge {
    const Repository& repository;
    const std::vector<Found>& finds;
    Destination& destination;
    ImportReport& report;
    Problem problem;  // as loaded, and kept up to date with the files that are added

    std::string source;    // what "source" must say, if the folder's files no longer do
    std::string language;  // likewise "language"
    std::optional<CheckerConfig> new_checker;
    std::optional<Protocol> new_interactor;
    bool added_solution = false;
    bool added_first_case = false;
    bool offered_every_case = false;   // the problem has cases, and none of its own
    bool has_offered_checker = false;  // the problem's checker is one that was found
    bool needs_testlib = false;

    void run();

    // The steps, in order, which plan the changes. The first is false if the problem is better left
    // out.
    bool add_solutions();
    void add_programs();
    void add_cases();
    void add_drafted_spec();
    ImportedProblem write_config();

    bool has_config() const;
    bool lacks_interactor() const;
    std::string unsupported() const;

    bool holds_same(const fs::path& file, std::string_view text, TextKind kind) const;
    // None, and the reason in the report, if the file cannot be read.
    std::optional<std::string> read(const Entry& file, TextKind kind) const;
};

// Puts one copy where every program finds it, or says where the user should.
void supply_testlib(const Repository& repository, const std::optional<Entry>& header,
                    Destination& destination, std::vector<Message>& notes);

}  // namespace judge

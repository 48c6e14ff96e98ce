#include "import/importer.h"

#include <algorithm>
#include <map>

#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "import/companion.h"
#include "import/merge.h"
#include "import/names.h"
#include "import/scan.h"
#include "problem/config_file.h"

namespace judge {
namespace {

// Decides which folder each find belongs in.
class FolderNames {
  public:
    explicit FolderNames(const Repository& repository) : repository_(repository) {
        for (const std::string& id : problem_ids(repository)) {
            if (!boj_number(id).empty()) continue;
            try {
                claim(id, load_config(repository.problem_folder(id) / "problem.json",
                                      repository.settings.languages));
            } catch (const Error&) {
                continue;  // reported if something is imported into it
            }
        }
    }

    std::string of(const Found& found) {
        const bool is_numbered = !boj_number(found.id).empty();
        if (is_numbered && is_folder(repository_.problem_folder(found.id))) return found.id;
        // The user may have renamed the folder.
        if (const auto known = by_url_.find(found.config.url); known != by_url_.end()) {
            return known->second;
        }
        if (is_numbered) return found.id;
        // Two contests both have a problem "A", and each one's cases would fail the other's.
        std::string id = found.id;
        const std::string mine = identity(found.config);
        if (const auto held = identities_.find(id); held != identities_.end()) {
            if (!mine.empty() && !held->second.empty() && held->second != mine) {
                id += "-" + Hasher().add(mine).digest().substr(0, 6);
            }
        }
        claim(id, found.config);
        return id;
    }

  private:
    static std::string identity(const ProblemConfig& config) {
        // A contest's problem has several addresses.
        if (std::string id = contest_problem_id(config.url); !id.empty()) return id;
        return config.url.empty() ? config.title : config.url;
    }

    void claim(const std::string& id, const ProblemConfig& config) {
        if (std::string& held = identities_[id]; held.empty()) held = identity(config);
        if (!config.url.empty()) by_url_.emplace(config.url, id);
    }

    const Repository& repository_;
    std::map<std::string, std::string> identities_;
    std::map<std::string, std::string> by_url_;
};

struct Haul {
    std::vector<Found> finds;
    std::optional<Entry> testlib;
};

void gather(const Repository& repository, const fs::path& path, Haul& haul, ImportReport& report) {
    // `judge import .` must not take the repository's own problems for loose files.
    const std::vector<fs::path> own{repository.root / "problems", repository.root / "testcases"};
    Scan scan(repository.settings.languages);
    const Entry root = open_path(path, own, scan.skipped);
    scan.walk(root);
    report.skipped.insert(report.skipped.end(), scan.skipped.begin(), scan.skipped.end());
    if (scan.testlib) haul.testlib = scan.testlib;
    if (scan.problems.empty()) throw Error("import.nothing_found", path);
    // One problem, named by itself, is no collection.
    if (scan.problems.size() == 1) scan.problems.front().only_fills_in = false;
    std::move(scan.problems.begin(), scan.problems.end(), std::back_inserter(haul.finds));
}

void merge_haul(const Repository& repository, Haul haul, const ImportOptions& options,
                ImportReport& report) {
    Destination destination(repository.root, options.dry_run);
    FolderNames folder_names(repository);
    std::map<std::string, std::vector<Found>, decltype(&natural_less)> by_id(natural_less);
    for (Found& found : haul.finds) by_id[folder_names.of(found)].push_back(std::move(found));

    std::size_t unwanted = 0;
    bool needs_testlib = false;
    for (const auto& [id, finds] : by_id) {
        if (options.interrupted()) break;
        const bool only_fills_in = std::all_of(
            finds.begin(), finds.end(), [](const Found& found) { return found.only_fills_in; });
        if (only_fills_in && !options.all && !is_folder(repository.problem_folder(id))) {
            ++unwanted;
            continue;
        }
        try {
            Merge merge{repository, finds, destination, report, survey_problem(repository, id)};
            merge.run();
            needs_testlib |= merge.needs_testlib;
        } catch (const Error& error) {
            destination.abandon();
            report.errors.push_back(Message("import.problem_failed", id, error.message()));
        }
    }
    if (unwanted > 0) {
        report.skipped.push_back(Message("import.unwanted", with_commas(unwanted)));
    } else if (report.problems.empty() && report.errors.empty() && !options.interrupted()) {
        report.errors.push_back(Message("import.all_skipped"));
    }
    try {
        destination.save_record();
        if (needs_testlib) supply_testlib(repository, haul.testlib, destination, report.notes);
    } catch (const Error& error) {
        report.errors.push_back(error.message());
    }
}

}  // namespace

ImportReport import_paths(const Repository& repository, const std::vector<fs::path>& paths,
                          const ImportOptions& options) {
    ImportReport report;
    Haul haul;
    for (const fs::path& path : paths) {
        if (options.interrupted()) break;
        try {
            gather(repository, path, haul, report);
        } catch (const Error& error) {
            report.errors.push_back(error.message());
        }
    }
    merge_haul(repository, std::move(haul), options, report);
    return report;
}

ImportReport import_post(const Repository& repository, std::string_view body) {
    Found found{.origin = "Competitive Companion"};
    read_companion(parse_json(body, found.origin), "sample", found);
    ImportReport report;
    merge_haul(repository, {.finds = {std::move(found)}}, {}, report);
    return report;
}

}  // namespace judge

#pragma once

#include <functional>
#include <unordered_set>
#include <vector>

#include "import/found.h"

namespace judge {

// One walk over what the user named. Each adapter sees each folder, and takes what it understands.
class Scan {
  public:
    explicit Scan(const std::vector<Language>& known) : languages(known) {}

    void walk(const Entry& folder);
    // From the one that the user named down to the one that adapters are looking at.
    const std::vector<const Entry*>& open_folders() const { return open_folders_; }

    // No later adapter sees what is taken, nor anything inside it.
    void take(const Entry& entry) { taken_.insert(&entry); }
    std::vector<const Entry*> files_left(const Entry& folder) const;
    std::vector<const Entry*> sources_left(const Entry& folder) const;

    // Takes `entry` and adds the problem that `read` fills in, or else why that failed.
    void add(const Entry& entry, const std::function<void(Found&)>& read);

    bool can_judge(const Entry& file) const;
    // True too for languages that BOJ has and this repository does not.
    bool is_source(const Entry& file) const;

    const std::vector<Language>& languages;
    std::vector<Found> problems;
    std::vector<Message> skipped;
    std::optional<Entry> testlib;

  private:
    void visit(const Entry& folder);

    std::unordered_set<const Entry*> taken_;
    std::vector<const Entry*> open_folders_;
};

// The adapters, one for each format. scan.cpp lists them in order.
void scan_testcase_ac(const Entry& folder, Scan& scan);
void scan_icpc_package(const Entry& folder, Scan& scan);
void scan_boj_cli(const Entry& folder, Scan& scan);
void scan_baekjoonhub(const Entry& folder, Scan& scan);
void scan_cph(const Entry& folder, Scan& scan);
void scan_companion(const Entry& folder, Scan& scan);
void scan_boj_page(const Entry& folder, Scan& scan);
void scan_oj(const Entry& folder, Scan& scan);
void scan_loose_files(const Entry& folder, Scan& scan);

}  // namespace judge

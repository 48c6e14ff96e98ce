#include "import/scan.h"

#include <algorithm>

namespace judge {
namespace {

// The most particular come first.
constexpr void (*kAdapters[])(const Entry&, Scan&) = {
    scan_testcase_ac, scan_icpc_package, scan_boj_cli, scan_baekjoonhub, scan_cph,
    scan_companion,   scan_boj_page,     scan_oj,      scan_loose_files};

constexpr std::string_view kOtherLanguages[] = {
    ".ada", ".aheui", ".awk", ".bas", ".bf",  ".cs",    ".d",     ".f",   ".fs", ".go",
    ".gs",  ".hs",    ".lua", ".ml",  ".nim", ".pas",   ".php",   ".pl",  ".r",  ".rb",
    ".scm", ".sh",    ".ts",  ".umm", ".vb",  ".scala", ".swift", ".lisp"};

}  // namespace

void Scan::walk(const Entry& folder) {
    open_folders_.push_back(&folder);
    visit(folder);
    open_folders_.pop_back();
}

void Scan::visit(const Entry& folder) {
    for (const auto adapter : kAdapters) {
        if (taken_.contains(&folder)) return;
        adapter(folder, *this);
    }
    for (const Entry& entry : folder.children) {
        if (taken_.contains(&entry)) continue;
        if (entry.is_folder) {
            walk(entry);
        } else if (entry.name == "testlib.h") {
            testlib = entry;
        } else {
            skipped.push_back(Message("import.unrecognised", entry.path));
        }
    }
}

std::vector<const Entry*> Scan::files_left(const Entry& folder) const {
    std::vector<const Entry*> files;
    for (const Entry& entry : folder.children) {
        if (!entry.is_folder && !taken_.contains(&entry)) files.push_back(&entry);
    }
    return files;
}

std::vector<const Entry*> Scan::sources_left(const Entry& folder) const {
    std::vector<const Entry*> files = files_left(folder);
    std::erase_if(files, [&](const Entry* file) { return !is_source(*file); });
    return files;
}

void Scan::add(const Entry& entry, const std::function<void(Found&)>& read) {
    take(entry);
    try {
        Found found{.origin = entry.path};
        read(found);
        problems.push_back(std::move(found));
    } catch (const Error& error) {
        skipped.push_back(error.message());
    }
}

bool Scan::can_judge(const Entry& file) const {
    return !file.is_folder && language_of_file(languages, file.name) != nullptr;
}

bool Scan::is_source(const Entry& file) const {
    return can_judge(file) ||
           (!file.is_folder && std::count(std::begin(kOtherLanguages), std::end(kOtherLanguages),
                                          file.extension()) > 0);
}

}  // namespace judge

#include "library/store.h"

#include <set>

#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "platform/this_process.h"

namespace judge {
namespace {

constexpr const char* kConsentFile = "may-run-unconfined";

// A download's folder holds these two.
constexpr const char* kTree = "tree";
constexpr const char* kOrigin = "origin";

std::string download_name(const std::string& url, const std::string& commit) {
    return Hasher().add(url).add(commit).digest();
}

// Hidden, since it counts only in the repositories that pin it.
std::string link_name(const Pin& pin) {
    return ".pin-" + download_name(pin.url, pin.commit);
}

Library library_behind(const fs::path& link) {
    std::error_code missing;
    Library library{link.filename(), fs::read_symlink(link, missing)};
    if (missing) return library;
    library.root = (link.parent_path() / library.root).lexically_normal();
    const fs::path origin = library.root.parent_path() / kOrigin;
    if (is_within(library.root, link.parent_path().parent_path()) && is_file(origin)) {
        const std::string text = read_file(origin, kilobytes(64));
        library.commit = text.substr(0, text.find(' '));
        library.url = text.substr(text.find(' ') + 1);
    }
    if (is_folder(library.root)) library.collection = open_collection(library.root);
    return library;
}

}  // namespace

fs::path store_folder() {
    const fs::path base = environment_variable("XDG_DATA_HOME");
    if (base.is_absolute()) return (base / "boj-judge").lexically_normal();
    const fs::path home = environment_variable("HOME");
    return home.is_absolute() ? (home / ".local/share/boj-judge").lexically_normal() : fs::path();
}

bool has_consent() {
    return !store_folder().empty() && is_file(store_folder() / kConsentFile);
}

std::vector<Library> added_libraries() {
    std::vector<Library> libraries;
    const fs::path store = store_folder();
    if (store.empty() || !is_folder(store / "libraries")) return libraries;
    for (const FolderEntry& entry : list_folder(store / "libraries")) {
        if (entry.is_link && !entry.name.starts_with('.')) {
            libraries.push_back(library_behind(store / "libraries" / entry.name));
        }
    }
    return libraries;
}

Library pinned_library(const Pin& pin) {
    const fs::path store = store_folder();
    Library found =
        store.empty() ? Library() : library_behind(store / "libraries" / link_name(pin));
    return {pin.name, found.root, pin.url, pin.commit, true, found.collection};
}

StoreEditor::StoreEditor() : folder_(store_folder()) {
    if (folder_.empty()) throw Error("library.no_home");
    make_folders(folder_ / "libraries");
    make_folders(folder_ / "downloads");
    lock_ = lock_folder(folder_);
    sweep();
}

// A killed judge's git may still be writing, so no two downloads share a name.
fs::path StoreEditor::start_download() {
    unfinished_ =
        folder_ / "downloads" / ("unfinished-" + Hasher().add(unguessable_bytes(16)).digest());
    make_folders(unfinished_ / kTree);
    return unfinished_ / kTree;
}

fs::path StoreEditor::finish_download(const std::string& url, const std::string& commit) {
    const fs::path whole = folder_ / "downloads" / download_name(url, commit);
    replace_file(unfinished_ / kOrigin, commit + " " + url);
    if (!is_folder(whole)) fs::rename(unfinished_, whole);
    return whole / kTree;
}

void StoreEditor::link(const std::string& name, const fs::path& root) {
    const fs::path links = folder_ / "libraries";
    const fs::path pending = folder_ / "pending-link";
    fs::remove(pending);
    // The store can then be moved, as a CI cache is.
    fs::create_directory_symlink(is_within(root, folder_) ? root.lexically_relative(links) : root,
                                 pending);
    fs::rename(pending, links / name);
    sweep();
}

void StoreEditor::link(const Pin& pin, const fs::path& root) {
    link(link_name(pin), root);
}

void StoreEditor::unlink(const std::string& name) {
    fs::remove(folder_ / "libraries" / name);
    sweep();
}

void StoreEditor::unlink(const Pin& pin) {
    unlink(link_name(pin));
}

void StoreEditor::record_consent() const {
    replace_file(folder_ / kConsentFile, "");
}

void StoreEditor::sweep() const {
    std::set<fs::path> used;
    for (const FolderEntry& entry : list_folder(folder_ / "libraries")) {
        std::error_code no_link;
        used.insert(
            fs::read_symlink(folder_ / "libraries" / entry.name, no_link).parent_path().filename());
    }
    for (const FolderEntry& entry : list_folder(folder_ / "downloads")) {
        if (used.contains(entry.name)) continue;
        // Half deleted, it must not pass for a whole one.
        const fs::path doomed = folder_ / "downloads" / (entry.name + "~");
        std::error_code next_time;
        fs::rename(folder_ / "downloads" / entry.name, doomed, next_time);
        fs::remove_all(doomed, next_time);
    }
}

}  // namespace judge

#include "library/download.h"

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "platform/subprocess.h"

namespace judge {
namespace {

std::string_view last_line(std::string_view text) {
    text = trim(text);
    return trim(text.substr(text.find_last_of("\r\n") + 1));
}

std::string git_for(const std::string& url, const fs::path& tree, std::vector<std::string> words,
                    const DownloadProgress& progress = {}) {
    // In a git hook, the environment names the user's own repository.
    if (!tree.empty()) {
        words.insert(words.begin(), {"--git-dir", tree / ".git", "--work-tree", tree});
    }
    // A pinned URL comes with a clone, and ext:: would run a command.
    words.insert(words.begin(), {"git", "-c", "protocol.ext.allow=never", "-c",
                                 "core.hooksPath=/dev/null", "-c", "core.autocrlf=false"});
    words.insert(words.begin(), {"env", "-u", "GIT_INDEX_FILE"});
    const auto show = [&](std::string_view errors) { progress(last_line(errors)); };
    const Finished done = run_trusted(store_folder(), std::move(words), {},
                                      progress ? DownloadProgress(show) : nullptr);
    if (done.exit_code == kNotStarted) throw Error("library.no_git");
    if (done.exit_code == 0) return done.output;
    const std::string_view fatal =
        std::string_view(done.errors)
            .substr(std::min(done.errors.find("fatal: "), done.errors.size()));
    throw Error("library.git_failed", url,
                fatal.empty() ? last_line(done.errors) : split(fatal, '\n').front());
}

}  // namespace

bool needs_download(const std::string& place) {
    if (is_folder(place)) return is_file(place + "/HEAD") && is_folder(place + "/objects");
    return place.find(':') < place.find('/');
}

std::string newest_commit(const std::string& url) {
    const std::string listed = git_for(url, {}, {"ls-remote", "--", url, "HEAD"});
    const auto words = split_words(listed);
    if (words.empty()) throw Error("library.no_commit", url);
    return std::string(words.front());
}

fs::path download(StoreEditor& store, const std::string& url, const std::string& commit,
                  const DownloadProgress& progress) try {
    const fs::path tree = store.start_download();
    git_for(url, tree, {"init", "--quiet", "--template="});
    git_for(url, tree,
            {"fetch", "--depth=1", "--no-tags", "--no-auto-gc", "--progress", "--", url, commit},
            progress);
    git_for(url, tree, {"checkout", "--detach", "--progress", "FETCH_HEAD"}, progress);
    fs::remove_all(tree / ".git");
    if (!open_collection(tree)) throw Error("library.unknown_format", url);
    return store.finish_download(url, commit);
} catch (const std::exception&) {
    store.sweep();
    throw;
}

std::string licence_of(const fs::path& root) {
    for (const FolderEntry& entry : list_folder(root)) {
        const std::string name = to_lower(entry.name);
        if (entry.is_folder || entry.is_link) continue;
        if (!name.starts_with("licen") && !name.starts_with("copying")) continue;
        const std::string head = read_head(root / entry.name, kilobytes(1));
        return std::string(fitted(trim(split(trim(head), '\n').front()), 100));
    }
    return "";
}

}  // namespace judge

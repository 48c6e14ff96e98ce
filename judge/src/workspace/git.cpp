#include "workspace/git.h"

#include "base/text.h"
#include "platform/subprocess.h"

namespace judge {
namespace {

struct Git {
    fs::path repository;
    fs::path folder;

    Finished ask(std::vector<std::string> words) const {
        // A clone can hold a bare repository as plain files, whose config names programs to run.
        words.insert(words.begin(),
                     {"git", "--no-optional-locks", "-c", "safe.bareRepository=explicit", "-c",
                      "core.fsmonitor=", "-c", "core.hooksPath=/dev/null", "-C", folder.string()});
        return run_trusted(repository, std::move(words));
    }

    std::string answer(std::vector<std::string> words) const {
        const Finished done = ask(std::move(words));
        if (done.exit_code != 0)
            throw Error("changed.git_failed", split(done.errors, '\n').front());
        return done.output;
    }
};

std::string commit_named(const Git& git, const std::string& base) {
    // GitHub names the commit before a branch's first push with zeros.
    if (base.find_first_not_of('0') == std::string::npos) throw Error("changed.no_base");
    const Finished found =
        git.ask({"rev-parse", "--verify", "--quiet", "--end-of-options", base + "^{commit}"});
    if (found.exit_code == 0) return std::string(trim(found.output));
    const bool is_shallow = git.ask({"rev-parse", "--is-shallow-repository"}).output == "true\n";
    throw Error(either(is_shallow, "changed.shallow", "changed.unknown_base", base));
}

}  // namespace

GitChanges changes_since(const fs::path& folder, const std::string& base) try {
    Git git{.repository = folder, .folder = folder};
    std::string top = git.answer({"rev-parse", "--show-toplevel"});
    if (top.ends_with('\n')) top.pop_back();
    // As under a home folder that is a repository of dotfiles: git would never see a change.
    if (git.ask({"check-ignore", "--quiet", "."}).exit_code == 0 && folder != top) {
        throw Error("changed.ignored", folder.string());
    }
    git.folder = top;
    const std::string names =
        git.answer({"diff", "--name-only", "-z", "--no-renames", "--ignore-submodules=none",
                    commit_named(git, base), "--"}) +
        git.answer({"ls-files", "-z", "--others", "--exclude-standard"});
    GitChanges changes{.top = top};
    for (std::string_view name : split(names, '\0')) {
        if (name.ends_with('/')) name.remove_suffix(1);  // another repository inside this one
        if (!name.empty()) changes.paths.push_back(changes.top / name);
    }
    return changes;
} catch (const Error& error) {
    return {.why_unknown = error.message()};
}

}  // namespace judge

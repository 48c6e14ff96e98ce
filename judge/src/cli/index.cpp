#include "report/index.h"

#include "base/decode.h"
#include "base/files.h"
#include "cli/arguments.h"
#include "problem/links.h"

namespace judge {
namespace {

class IndexCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.flag("--check", only_checks_, "option.index_check");
    }

    int execute(Consoles& consoles) override {
        const Repository repository = current_repository();
        std::vector<Problem> problems;
        for (const std::string& id : problem_ids(repository)) {
            problems.push_back({.id = id, .config = load_problem_config(repository, id)});
        }
        const std::string text = index_text(problems);
        const fs::path file = repository.root / "problems" / "README.md";
        const std::string old =
            is_file(file) ? read_text(file, megabytes(64), TextKind::kSource) : "";
        if (old == text) {
            consoles.out.say(Message("index.current", file));
            return kExitPassed;
        }
        if (!old.empty() && !old.starts_with(kIndexMark)) throw Error("index.not_ours", file);
        // Without our mark, nothing shows that a file elsewhere is meant for this.
        if (old.empty()) Bounds{repository.root, file.parent_path()}.require(file);
        if (only_checks_) {
            consoles.errors.complain(Message("index.stale", file));
            return kExitFailed;
        }
        replace_file(behind_link(file), text);
        consoles.out.say(Message("index.written", file, problems.size()));
        return kExitPassed;
    }

  private:
    bool only_checks_ = false;
};

}  // namespace

SubcommandEntry index_command() {
    return {"index", "about.index", "help.index", make_command<IndexCommand>};
}

}  // namespace judge

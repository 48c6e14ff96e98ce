#include "base/text.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "library/borrow.h"
#include "report/catalogue.h"

namespace judge {
namespace {

class ListCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("[WORD...]", words_);
        synopsis.flag("!--no-library", uses_libraries_, "option.no_library");
    }

    int execute(Consoles& consoles) override {
        const Repository repository = current_repository();
        const Libraries libraries(repository);
        Catalogue catalogue(consoles.out);
        int status = kExitPassed;
        for (const std::string& id : problem_ids(repository)) {
            try {
                Problem problem = load_problem(repository, id);
                if (uses_libraries_) problem = with_every_offer(std::move(problem), libraries);
                const ProblemConfig& config = problem.config;
                if (matches({id, config.title, config.tier, join(config.tags, "\n")})) {
                    catalogue.add(problem);
                }
            } catch (const Error& error) {
                if (!matches({id})) continue;
                catalogue.add_broken(id, error.message());
                status = kExitBroken;
            }
        }
        if (catalogue.size() > 0) {
            consoles.out.print(catalogue.text());
        } else if (words_.empty()) {
            consoles.errors.say(Message("usage.no_problems", repository.root / "problems"));
        } else {
            consoles.errors.say(Message("list.no_match", join(words_, " ")));
        }
        return status;
    }

  private:
    bool matches(const std::vector<std::string>& facts) const {
        return std::all_of(words_.begin(), words_.end(), [&](const std::string& word) {
            return contains(to_lower(composed(join(facts, "\n"))), to_lower(composed(word)));
        });
    }

    std::vector<std::string> words_;
    bool uses_libraries_ = true;
};

}  // namespace

SubcommandEntry list_command() {
    return {"list", "about.list", "help.list", make_command<ListCommand>};
}

}  // namespace judge

#include "base/files.h"
#include "base/unicode.h"
#include "cli/arguments.h"
#include "cli/config_options.h"
#include "problem/config_file.h"

namespace judge {
namespace {

class SetCommand : public Subcommand {
  public:
    void declare(Synopsis& synopsis) override {
        synopsis.operand("[ID]", id_);
        synopsis.option("--source FILE", source_, "option.set_source");
        options_.declare(synopsis);
    }

    int execute(Consoles& consoles) override {
        const Repository repository = current_repository();
        const std::string id = chosen_id(repository, id_);
        const auto& languages = repository.settings.languages;
        const fs::path file = repository.problem_folder(id) / "problem.json";
        const Fd lock = lock_folder(repository.root);
        remove_stale_temporaries(file.parent_path());
        const ProblemConfig before = load_problem_config(repository, id);
        ProblemConfig config = before;
        if (!source_.empty()) choose_own_source(repository, file.parent_path(), config);
        const std::vector<Message> notes = options_.apply(repository, id, config);
        if (config.language != before.language) require_source_in_language(repository, id, config);
        if (config != before) save_config(file, config, languages);
        consoles.out.say(either(config == before, "set.unchanged", "set.saved", file));
        consoles.out.print(escaped(config_text(config), true));
        for (const Message& note : notes) consoles.out.say(note);
        return kExitPassed;
    }

  private:
    static void require_source_in_language(const Repository& repository, const std::string& id,
                                           const ProblemConfig& config) {
        Problem problem = survey_problem(repository, id);
        problem.config = config;
        choose_source(problem, repository.settings);
    }

    void choose_own_source(const Repository& repository, const fs::path& folder,
                           ProblemConfig& config) const {
        const fs::path typed(source_);
        const fs::path file = folder / typed.filename();
        std::error_code missing;
        if (!fs::equivalent(typed.has_parent_path() ? typed : file, file, missing)) {
            throw Error("set.not_own_source", source_, folder);
        }
        config.source = typed.filename();
        // "c++20" must not go on to compile a Python file.
        const auto& languages = repository.settings.languages;
        const Language* const stated = language_with_id(languages, config.language);
        const Language* const own = language_of_file(languages, file);
        if (stated != nullptr && own != nullptr && stated->family != own->family) {
            config.language.clear();
        }
    }

    std::string id_;
    std::string source_;
    ConfigOptions options_;
};

}  // namespace

SubcommandEntry set_command() {
    return {"set", "about.set", "help.set", make_command<SetCommand>};
}

}  // namespace judge

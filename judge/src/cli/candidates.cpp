#include "cli/candidates.h"

#include "base/unicode.h"
#include "cli/arguments.h"
#include "library/store.h"
#include "problem/config_file.h"

namespace judge {
namespace {

using Candidates = std::vector<std::string>;

Candidates option_names(const CLI::App& app) {
    Candidates names = {"--lang"};
    for (const CLI::Option* option : app.get_options()) {
        for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
        for (const std::string& name : option->get_snames()) names.push_back("-" + name);
    }
    return names;
}

Candidates values_of(const std::string& option, const Candidates& words) {
    if (option == "--checker") return {"boj", "lines", "exact", "tokens", "program"};
    if (option == "--protocol") return protocol_names();
    if (option == "--language")
        return ids_of(repository_or_none(current_folder()).settings.languages);
    if (option != "--case") return {};
    const Repository repository = current_repository();
    const std::string id = chosen_id(repository, words[1].starts_with('-') ? "" : words[1]);
    Candidates names;
    for (const FixedCase& fixed : load_problem(repository, id).cases) names.push_back(fixed.name);
    return names;
}

Candidates library_words(const std::string& previous) {
    if (previous == "library") return {"add", "list", "update", "remove"};
    Candidates names;
    if (previous != "remove" && previous != "update") return names;
    for (const Library& library : added_libraries()) names.push_back(library.name);
    return names;
}

Candidates arguments_of(const SubcommandEntry& entry, const Candidates& words) {
    Synopsis synopsis;
    const auto command = entry.make();
    command->declare(synopsis);
    const CLI::App& app = synopsis.parser;
    const std::string& previous = words[words.size() - 2];
    const CLI::Option* option =
        previous.starts_with('-') ? app.get_option_no_throw(previous) : nullptr;
    if (option != nullptr && option->get_items_expected_min() > 0)
        return values_of(previous, words);
    if (words.back().starts_with('-')) return option_names(app);
    if (app.get_option_no_throw("SHELL") != nullptr) return {"bash", "zsh"};
    if (app.get_option_no_throw("ACTION") != nullptr) return library_words(previous);
    if (app.get_option_no_throw("ID") != nullptr) return problem_ids(current_repository());
    return {};  // the shell then offers files
}

Candidates all_candidates(Candidates words) {
    if (words.size() > 1 && words[words.size() - 2] == "--lang") return {"en", "ko"};
    if (words.size() > 2 && words.front() == "--lang")
        words.erase(words.begin(), words.begin() + 2);
    if (words.front().starts_with('-')) return {"--help", "--lang", "--version"};
    const bool wants_command = words.size() == 1 || words.front() == "help";
    Candidates names;
    for (const SubcommandEntry& entry : subcommands()) {
        if (wants_command) {
            names.emplace_back(entry.name);
        } else if (entry.name == words.front()) {
            return arguments_of(entry, words);
        }
    }
    return names;
}

}  // namespace

Candidates candidates_for(Candidates words) {
    // bash makes three words of --language=c, and leaves in the backslashes that were typed.
    if (words.empty() || words.back() == "=") words.emplace_back();
    std::erase(words, "=");
    for (std::string& word : words) std::erase(word, '\\');
    try {
        Candidates names = all_candidates(words);
        std::erase_if(names, [&](const std::string& name) {
            return !name.starts_with(words.back()) || escaped(name) != name;
        });
        return names;
    } catch (const Error&) {
        return {};  // outside a repository, or in a broken one, Tab must stay quiet
    }
}

}  // namespace judge

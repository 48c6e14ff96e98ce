#pragma once

#include <string>
#include <vector>

// Commands that reports suggest.
namespace judge {

// As arguments of a judge command, where a leading dash would make them options.
std::string id_argument(const std::string& id);
std::string path_argument(const std::string& path);

// What a suggested command must name.
struct Subject {
    std::string id;
    std::vector<std::string> arguments;  // --source, --language and the like, as they were given
    std::string file;                    // if it was named in place of the id
    bool is_lone = false;                // there is no problem.json to set anything in

    // judge COMMAND ID WORDS
    std::string on_problem(const char* command, std::vector<std::string> words = {}) const;
    // The same, on this very solution. An option in `words` replaces the one that was given.
    std::string on_solution(const char* command, const std::vector<std::string>& words = {}) const;
    // How to state a fact of the problem, such as its limits: for a lone file, only its page can.
    std::string to_set(std::vector<std::string> words) const;
    std::string to_use_language(const std::string& language) const;
    std::string to_give_spec() const;
};

// A judge command, ready to paste into a shell.
std::string command_text(const std::vector<std::string>& arguments);

}  // namespace judge

#include "model/command_line.h"

#include "base/text.h"
#include "base/unicode.h"

namespace judge {

std::string id_argument(const std::string& id) {
    return id.starts_with('-') ? "problems/" + id : id;
}

std::string path_argument(const std::string& path) {
    return path.starts_with('-') ? "./" + path : path;
}

std::string command_text(const std::vector<std::string>& arguments) {
    std::string text = "judge";
    for (const std::string& word : arguments) text += " " + escaped(shell_quoted(word));
    return text;
}

std::string Subject::on_problem(const char* command, std::vector<std::string> words) const {
    words.insert(words.begin(), {command, id_argument(id)});
    return command_text(words);
}

std::string Subject::on_solution(const char* command, const std::vector<std::string>& words) const {
    std::vector<std::string> all = {command, file.empty() ? id_argument(id) : file};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (!words.empty() && arguments[i] == words.front()) {
            ++i;
        } else {
            all.push_back(arguments[i]);
        }
    }
    all.insert(all.end(), words.begin(), words.end());
    return command_text(all);
}

std::string Subject::to_set(std::vector<std::string> words) const {
    return is_lone ? on_solution("run", {"--page", "FILE"}) : on_problem("set", std::move(words));
}

std::string Subject::to_use_language(const std::string& language) const {
    const std::vector<std::string> words = {"--language", language};
    return file.empty() ? on_problem("set", words) : on_solution("run", words);
}

std::string Subject::to_give_spec() const {
    return is_lone ? on_solution("stress", {"--spec", "FILE"}) : on_problem("spec");
}

}  // namespace judge

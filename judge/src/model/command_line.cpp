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

}  // namespace judge

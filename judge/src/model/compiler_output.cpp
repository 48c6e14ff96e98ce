#include "model/compiler_output.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"

namespace judge {

std::string first_compiler_error(std::string_view output) {
    const auto lines = split_lines(output);
    const auto found = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
        if (line.starts_with(' ')) return false;  // it quotes the source
        return contains(to_lower(line), "error:") || line.starts_with("error[") ||
               contains(line, "undefined reference");
    });
    if (lines.empty()) return {};
    return std::string(fitted(trim(found == lines.end() ? lines.back() : *found), 300));
}

}  // namespace judge

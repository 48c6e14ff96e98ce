#include "report/console.h"

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "platform/terminal.h"
#include "report/markup.h"

namespace judge {
namespace {

constexpr std::string_view kClearLine = "\r\x1b[K";

}  // namespace

Console::Console(int descriptor, Locale locale)
    : descriptor_(descriptor),
      locale_(locale),
      is_terminal_(is_terminal(descriptor)),
      is_live_(is_terminal_ && environment_variable("NO_COLOR").empty() &&
               environment_variable("TERM") != "dumb"),
      is_workflow_log_(is_in_github_actions()) {}

// Asked each time, because a window can be resized.
std::size_t Console::width() const {
    return (is_terminal_ ? terminal_width(descriptor_) : std::nullopt).value_or(100);
}

std::vector<std::string> Console::wrapped(std::string_view text, std::size_t indent) const {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text, '\n')) {
        std::optional<std::string> line;
        for (const std::string_view word : split(paragraph, ' ')) {
            if (line && !fits(indent + display_width(*line) + 1 + display_width(word))) {
                lines.push_back(*std::exchange(line, std::nullopt));
            }
            line = (line ? *line + " " : "").append(word);
        }
        lines.push_back(line.value_or(""));
    }
    return lines;
}

std::string Console::painted(Tone tone, std::string_view text) const {
    constexpr const char* kCodes[] = {"32", "1;31", "33", "2", "1", "7"};
    if (!is_live_ || text.empty()) return std::string(text);
    return std::string("\x1b[") + kCodes[static_cast<int>(tone)] + "m" + std::string(text) +
           "\x1b[0m";
}

void Console::print(std::string_view text) {
    print_commands(is_workflow_log_ ? without_workflow_commands(text) : text);
}

void Console::print_commands(std::string_view text) {
    const std::string_view erase = std::exchange(status_, {}).empty() ? "" : kClearLine;
    try {
        write_all(descriptor_, std::string(erase).append(text), "the terminal");
    } catch (const Error&) {
        return;  // there is nowhere to say so; the exit status still tells the verdict
    }
}

void Console::complain(const Message& message) {
    print(painted(Tone::kBad, "judge:") + " " + words(message) + "\n");
}

void Console::show_status(std::string_view text) {
    if (!is_live_ || text == status_) return;
    print(painted(Tone::kFaint, fitted(text, width() - 1)));
    status_ = text;
}

Locale locale_of_environment() {
    for (const char* name : {"JUDGE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string value = environment_variable(name);
        if (value.empty()) continue;
        return value == "ko" || value.starts_with("ko_") || value.starts_with("ko.")
                   ? Locale::kKorean
                   : Locale::kEnglish;
    }
    return Locale::kEnglish;
}

}  // namespace judge

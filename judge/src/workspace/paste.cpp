#include "workspace/paste.h"

#include "base/decode.h"
#include "base/text.h"
#include "base/unicode.h"
#include "platform/polling.h"
#include "platform/terminal.h"

namespace judge {
namespace {

constexpr Bytes kLargestPaste = megabytes(256);
constexpr char kEndOfText = 4;  // Ctrl-D
constexpr char kEscape = 27;
constexpr char kDelete = 127;

// One at a time, so that what follows a Ctrl-D is left for the next prompt.
char next_key() {
    char key = 0;
    // A Ctrl-D that was typed before the mode changed arrives as 0.
    return !read_waiting(kStandardInput, {&key, 1}).empty() && key != 0 ? key : kEndOfText;
}

bool key_is_waiting() {
    return can_read(kStandardInput);
}

// An arrow key, or the marks around a bracketed paste.
void skip_escape_sequence() {
    if (!key_is_waiting()) return;
    const char kind = next_key();
    while ((kind == '[' || kind == 'O') && key_is_waiting() && next_key() < '@') continue;
}

// Returns the columns that it took.
std::size_t erase_last_character(std::string& text) {
    if (text.empty() || text.back() == '\n') return 0;
    std::size_t start = text.size() - 1;
    while (start > 0 && (text[start] & 0xC0) == 0x80) --start;
    const std::size_t columns = display_width(std::string_view(text).substr(start));
    text.erase(start);
    return columns;
}

std::string read_terminal(const std::function<void()>& prompt) {
    const UnbufferedTerminal terminal;
    prompt();
    std::string text;
    std::string echo;
    const auto show = [&] { write_all(kStandardError, std::exchange(echo, {}), "/dev/stderr"); };
    for (char key = next_key(); key != kEndOfText; key = next_key()) {
        if (key == kEscape) {
            skip_escape_sequence();
        } else if (key == kDelete || key == '\b') {
            for (auto left = erase_last_character(text); left > 0; --left) echo += "\b \b";
        } else if (static_cast<unsigned char>(key) >= ' ' || key == '\n' || key == '\t') {
            text += key;
            echo += key;
        }
        if (!key_is_waiting()) show();
    }
    if (!text.empty() && text.back() != '\n') echo += '\n';
    show();
    return text;
}

std::string read_to_end(int descriptor, const fs::path& name) {
    std::string bytes;
    char buffer[1 << 16];
    for (std::string_view chunk; !(chunk = read_some(descriptor, buffer, name)).empty();) {
        bytes += chunk;
        if (bytes.size() > kLargestPaste.count) {
            throw Error("paste.too_large", name, real_text(kLargestPaste.in_megabytes()));
        }
    }
    return bytes;
}

}  // namespace

bool input_is_terminal() {
    return is_terminal(kStandardInput);
}

std::string read_pasted(const std::function<void()>& prompt) {
    const fs::path name = "/dev/stdin";
    return decode_text(
        input_is_terminal() ? read_terminal(prompt) : read_to_end(kStandardInput, name), name);
}

std::string read_given_file(const fs::path& path) {
    return decode_text(read_to_end(open_stream(path).get(), path), path);
}

}  // namespace judge

#include "workspace/clipboard.h"

#include "base/decode.h"
#include "base/files.h"
#include "base/text.h"
#include "platform/subprocess.h"
#include "platform/terminal.h"
#include "problem/repository.h"

namespace judge {
namespace {

struct ClipboardTool {
    const char* sign;  // the environment variable that shows it to be of use
    std::vector<std::string> command;
};

// Windows reads any other encoding by its code page. A byte order mark would be pasted too.
std::string as_utf16(std::string_view text) {
    if (auto wide = recoded(text, kUtf8, "UTF-16LE")) return std::move(*wide);
    throw_errno("system.call_failed", "iconv");
}

std::string as_base64(std::string_view bytes) {
    constexpr std::string_view kDigits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = bits << 8 | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            text += i <= group.size() ? kDigits[bits >> (18 - 6 * i) & 63] : '=';
        }
    }
    return text;
}

}  // namespace

Message copy_to_clipboard(std::string_view text) {
    // tmux drops a program's OSC 52 by default, but sends its own.
    const ClipboardTool tools[] = {{"WSL_DISTRO_NAME", {"clip.exe"}},
                                   {"WSL_DISTRO_NAME", {"/mnt/c/Windows/System32/clip.exe"}},
                                   {"HOME", {"/usr/bin/pbcopy"}},
                                   {"WAYLAND_DISPLAY", {"wl-copy", "--type", "text/plain"}},
                                   {"DISPLAY", {"xclip", "-selection", "clipboard"}},
                                   {"DISPLAY", {"xsel", "--clipboard", "--input"}},
                                   {"TMUX", {"tmux", "load-buffer", "-w", "-"}}};
    const fs::path root = repository_or_none(current_folder()).root;
    Message failure("copy.no_tool");
    for (const auto& [sign, command] : tools) {
        const std::string name = fs::path(command.front()).filename();
        if (environment_variable(sign).empty()) continue;
        const std::string bytes(text);
        const Finished done =
            run_trusted(root, command, name == "clip.exe" ? as_utf16(bytes) : bytes);
        if (done.exit_code == kNotStarted) continue;
        if (done.exit_code == 0) return either(name == "tmux", "copy.by_tmux", "copy.by", name);
        failure = Message("copy.tool_failed", name, done.exit_code, trim(done.errors));
    }
    for (const int stream : {kStandardOutput, kStandardError}) {
        if (!is_terminal(stream) || environment_variable("TERM") == "dumb") continue;
        write_all(stream, "\x1b]52;c;" + as_base64(text) + "\a", "/dev/tty");
        return Message("copy.by_terminal");
    }
    throw Error("copy.no_clipboard", failure);
}

}  // namespace judge

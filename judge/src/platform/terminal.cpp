#include "platform/terminal.h"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>

namespace judge {
namespace {

constexpr int kEndingSignals[] = {SIGINT, SIGTERM};

// A signal handler can reach only globals.
termios usual_mode;
struct sigaction usual_action;

void restore_terminal() {
    ::tcsetattr(STDIN_FILENO, TCSANOW, &usual_mode);
    for (const int signal : kEndingSignals) ::sigaction(signal, &usual_action, nullptr);
}

}  // namespace

bool is_terminal(int descriptor) {
    return ::isatty(descriptor) == 1;
}

std::optional<std::size_t> terminal_width(int descriptor) {
    winsize size{};
    if (::ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
    return size.ws_col;
}

UnbufferedTerminal::UnbufferedTerminal() {
    ::tcgetattr(STDIN_FILENO, &usual_mode);
    struct sigaction action {};
    action.sa_handler = [](int signal) {
        restore_terminal();
        ::raise(signal);
    };
    for (const int signal : kEndingSignals) ::sigaction(signal, &action, &usual_action);
    termios mode = usual_mode;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    mode.c_cc[VSUSP] = _POSIX_VDISABLE;  // the shell would hand back its own mode
    ::tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

UnbufferedTerminal::~UnbufferedTerminal() {
    restore_terminal();
}

}  // namespace judge

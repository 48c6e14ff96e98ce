#pragma once

#include <cstddef>
#include <optional>

namespace judge {

bool is_terminal(int descriptor);

// In columns.
std::optional<std::size_t> terminal_width(int descriptor);

// In its usual mode a terminal silently cuts each line at 4,095 bytes. While this lives, standard
// input does not, and leaves the echo to us. An interrupt puts the usual mode back too.
class UnbufferedTerminal {
  public:
    UnbufferedTerminal();
    UnbufferedTerminal(const UnbufferedTerminal&) = delete;
    UnbufferedTerminal& operator=(const UnbufferedTerminal&) = delete;
    ~UnbufferedTerminal();
};

}  // namespace judge

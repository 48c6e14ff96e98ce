#pragma once

#include <string>

namespace judge {

// "SIGSEGV", or "SIG40" for one that has no name.
std::string signal_name(int signal);

// From now on Ctrl-C, SIGTERM and a hang-up end nothing, but are noted for `stop_was_requested`.
void note_stop_requests();
bool stop_was_requested();

// The same signals wait for `wait_for_stop_request`. Call it before any thread is started.
void hold_stop_requests();
void wait_for_stop_request();

}  // namespace judge

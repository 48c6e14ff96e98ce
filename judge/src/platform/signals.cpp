#include "platform/signals.h"

#include <csignal>

#include "platform/host.h"

namespace judge {
namespace {

constexpr int kStopSignals[] = {SIGINT, SIGTERM, SIGHUP};

volatile std::sig_atomic_t stop_requested = 0;

sigset_t stop_signals() {
    sigset_t stops;
    sigemptyset(&stops);
    for (const int signal : kStopSignals) sigaddset(&stops, signal);
    return stops;
}

}  // namespace

std::string signal_name(int signal) {
    const std::string name = short_signal_name(signal);
    return "SIG" + (name.empty() ? std::to_string(signal) : name);
}

void note_stop_requests() {
    for (const int signal : kStopSignals) std::signal(signal, [](int) { stop_requested = 1; });
}

bool stop_was_requested() {
    return stop_requested != 0;
}

void hold_stop_requests() {
    const sigset_t stops = stop_signals();
    ::pthread_sigmask(SIG_BLOCK, &stops, nullptr);
}

void wait_for_stop_request() {
    const sigset_t stops = stop_signals();
    int signal = 0;
    ::sigwait(&stops, &signal);
}

}  // namespace judge

#include "engine/session.h"

#include "base/text.h"

namespace judge {

namespace {

std::vector<Message> what_kernel_lacks(const Protection& protection) {
    if (!confines_programs()) return {Message("machine.portable")};
    std::vector<Message> notes;
    if (protection.landlock_abi == 0) notes.push_back(Message("machine.no_landlock"));
    if (!protection.has_seccomp) notes.push_back(Message("machine.no_seccomp"));
    if (!protection.has_seccomp && protection.landlock_abi < runner::kLandlockWithSignals) {
        notes.push_back(Message("machine.no_signal_scope"));
    }
    if (!protection.counts_writes) notes.push_back(Message("machine.no_write_count"));
    return notes;
}

}  // namespace

std::vector<Message> machine_notes(Session& session, const Protection& protection) {
    std::vector<Message> notes = what_kernel_lacks(protection);
    if (!protection.has_enough_stack()) {
        notes.push_back(
            Message("machine.small_stack", real_text(protection.largest_stack.in_megabytes())));
    }
    const Message& moved = session.toolchain.cache().fallback_note();
    if (!moved.empty()) notes.push_back(moved);
    return notes;
}

}  // namespace judge

#pragma once

#include <cstddef>
#include <iterator>

namespace judge {
namespace wording {

struct KnownMessage {
    const char* id;
    std::size_t argument_count;
};

// The build makes this list from report/wording/, in order.
inline constexpr KnownMessage kKnownMessages[] = {
#include "message_ids.inc"
};

// Never defined: a call cannot be a constant, so the compiler's error shows these names.
void this_message_has_no_wording();
void its_wording_takes_another_number_of_arguments();

consteval void require(const char* id, std::size_t argument_count) {
    for (std::size_t low = 0, high = std::size(kKnownMessages); low < high;) {
        const std::size_t middle = (low + high) / 2;
        const int order = __builtin_strcmp(id, kKnownMessages[middle].id);
        if (order == 0 && kKnownMessages[middle].argument_count == argument_count) return;
        if (order == 0) its_wording_takes_another_number_of_arguments();
        order < 0 ? high = middle : low = middle + 1;
    }
    this_message_has_no_wording();
}

}  // namespace wording

// The id of a message that takes so many arguments. It is checked as the code compiles.
template <std::size_t ArgumentCount>
struct MessageId {
    consteval MessageId(const char* id) : name(id) { wording::require(id, ArgumentCount); }

    const char* name;
};

}  // namespace judge

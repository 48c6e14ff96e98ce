#pragma once

namespace judge::choices {

// What an input was built to defeat.
enum class Intent {
    kNothing,
    kKnownSlip,  // one that setters test for, and that a library's reference may share
    kHashTable,  // libstdc++'s
    kOwnHash,    // one with the program's constants, which no setter could know
};

}  // namespace judge::choices

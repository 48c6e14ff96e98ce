#pragma once

#include "model/language.h"
#include "process/run_spec.h"
#include "toolchain/cache.h"

namespace judge {

// How a C or C++ compiler here differs from BOJ's, an older gcc on x86-64 Linux, and what makes up
// for it. By default it does not differ.
struct Dialect {
    int gcc_version = 0;
    bool is_clang = false;
    bool is_x86 = true;
    bool is_for_mac = false;
    bool links_statically = true;

    // Of the compiler that printed `macros` for -dM.
    static Dialect of_macros(std::string_view macros);

    // Both add to, and take from, what BOJ would pass. Only `flags` apply to a header.
    void adapt(Family family, std::vector<std::string>& flags,
               std::vector<std::string>& linker_flags) const;
    // With every line where it was.
    std::string adapted_source(std::string_view source) const;

    // Where BOJ may still do otherwise.
    std::vector<Message> doubts_about(std::string_view source) const;
    // Whether a failure to compile may be this machine's fault.
    bool lacks_intrinsics_of(std::string_view source) const;
};

// Asks `compiler` once, and keeps the answer under `stamp`. One that does not answer is like BOJ's.
Dialect dialect_of(const Command& compiler, const std::string& stamp, const Language& language,
                   Cache& cache);

}  // namespace judge

#pragma once

#include <atomic>

#include "engine/judging/remarks.h"
#include "engine/judging/test_program.h"

namespace judge {

// A test program that may be a library's. The user's own is built at once, and its faults are
// errors. A library's is built when it is first needed, and passed over if it is broken.
// Thread-safe.
class LazyProgram {
  public:
    using Builder = Program (*)(Session&, const Problem&, const fs::path&);
    // A spare is built when it is first needed, whoever's it is.
    enum class Role : std::uint8_t { kMain, kSpare };

    LazyProgram(Session& session, const Problem& problem, Remarks& remarks, fs::path source,
                Builder build = nullptr, Role role = Role::kMain);

    const fs::path& source() const { return source_; }
    bool is_lent() const { return problem_.loan_of(source_) != nullptr; }
    // Whether `get` would return at once.
    bool is_ready() const { return is_ready_; }
    // Null if it does not build, or has been given up.
    const Program* get() const;

    // As `blame`.
    void complain(const Message& fault) const;
    // The same, and it is not used again.
    void give_up(const Message& fault) const;

  private:
    Session& session_;
    const Problem& problem_;
    Remarks& remarks_;
    const fs::path source_;
    const Builder build_;
    mutable std::mutex mutex_;
    mutable std::optional<Program> program_;
    mutable std::atomic<bool> is_ready_ = false;
    mutable std::atomic<bool> is_given_up_ = false;
};

// Throws `fault` if the file is the user's own; else tells of it once.
void blame(const Problem& problem, Remarks& remarks, const fs::path& file, const Message& fault);

// "correct_1.cpp of testcase-ac"; only the name, for one of the user's own.
Message name_with_library(const Problem& problem, const fs::path& file);

}  // namespace judge

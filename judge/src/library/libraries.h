#pragma once

#include <mutex>

#include "library/store.h"
#include "problem/repository.h"

namespace judge {

inline constexpr const char* kShelfName = "shelf";
inline constexpr const char* kDefaultLibraryName = "testcase-ac";

// What one library has for a problem.
struct Offer {
    std::string library;
    Problem problem;
};

// The libraries that count in a repository: the shelf, those that it pins, and those that the user
// added. They are looked for when first needed. Thread-safe.
class Libraries {
  public:
    explicit Libraries(const Repository& repository) : repository_(repository) {}

    // In the order in which they lend.
    const std::vector<Library>& all() const;
    // Whether there is one besides the shelf.
    bool has_any_added() const;
    // Throws if a pinned one has not been downloaded: a green would then mean less than it should.
    void require_pinned() const;

    // `left_out` hears of those that are there but cannot be read.
    std::vector<Offer> offers_for(const std::string& id, std::vector<Message>& left_out) const;
    std::vector<fs::path> folders_of(const std::string& id) const;

  private:
    bool lends(const Library& library) const;

    const Repository& repository_;
    mutable std::once_flag is_listed_;
    mutable std::vector<Library> all_;
    mutable fs::path real_root_;
};

// Its programs are other people's code, and this system could not confine them.
bool awaits_consent(const Library& library);

// Its format and size, and where it is or came from.
Message library_summary(const Library& library);

}  // namespace judge

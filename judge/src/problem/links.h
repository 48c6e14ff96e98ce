#pragma once

#include "base/message.h"

// Which links are followed. A report quotes what the judge reads, so a cloned repository must not
// be able to point it at the user's other files.
namespace judge {

// One of a problem's two folders, which may itself be a link to anywhere.
struct Bounds {
    fs::path root;  // the repository's
    fs::path folder;

    // Whether `file` really lies in the repository or in the folder.
    bool hold(const fs::path& file) const;
    // Throws if it does not, or if it is a link to nothing.
    void require(const fs::path& file) const;
    // The same, but a solution may be a link to a source with its own extension, wherever that is.
    void require_solution(const fs::path& file) const;
};

}  // namespace judge

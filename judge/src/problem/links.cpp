#include "problem/links.h"

#include <algorithm>

#include "base/files.h"

namespace judge {

bool Bounds::hold(const fs::path& file) const {
    const fs::path real = real_place(file);
    for (const fs::path& place : {real_place(root), real_place(folder)}) {
        // No clone brings .git, and a checkout in CI keeps its token there.
        const fs::path inside = real.lexically_relative(place);
        if (is_within(real, place) && std::count(inside.begin(), inside.end(), ".git") == 0)
            return true;
    }
    return false;
}

void Bounds::require(const fs::path& file) const {
    refuse_dangling(file);
    if (!hold(file)) throw Error("problem.leads_outside", file, real_place(file).string());
}

void Bounds::require_solution(const fs::path& file) const {
    if (!is_file(file) || real_place(file).extension() != file.extension()) require(file);
}

}  // namespace judge

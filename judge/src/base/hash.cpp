#include "base/hash.h"

#include <xxhash.h>

#include "base/fd.h"

namespace judge {

Hasher& Hasher::add(std::string_view part) {
    const XXH128_hash_t of_part = XXH3_128bits(part.data(), part.size());
    const std::uint64_t chain[] = {state_[0], state_[1], of_part.low64, of_part.high64};
    const XXH128_hash_t of_chain = XXH3_128bits(chain, sizeof chain);
    state_[0] = of_chain.low64;
    state_[1] = of_chain.high64;
    return *this;
}

Hasher& Hasher::add_all(const std::vector<std::string>& parts) {
    add(std::to_string(parts.size()));
    for (const std::string& part : parts) add(part);
    return *this;
}

Hasher& Hasher::add_content_of(const fs::path& file) {
    FileReader reader(file);
    add(std::to_string(reader.size().count));
    drain(reader, [this](std::string_view chunk) { add(chunk); });
    return *this;
}

std::string Hasher::digest() const {
    std::string digits;
    for (const std::uint64_t word : state_) {
        for (int shift = 60; shift >= 0; shift -= 4)
            digits += "0123456789abcdef"[word >> shift & 15];
    }
    return digits;
}

}  // namespace judge

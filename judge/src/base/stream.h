#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace judge {

// A stream of bytes, pulled a chunk at a time.
class Reader {
  public:
    virtual ~Reader() = default;

    // Empty only at the end. The chunk is valid until the next call.
    virtual std::string_view next() = 0;
};

// Reads text that the caller keeps alive, in chunks of at most `chunk_size`.
class StringReader : public Reader {
  public:
    explicit StringReader(std::string_view text, std::size_t chunk_size = std::string_view::npos)
        : rest_(text), chunk_size_(chunk_size) {}

    std::string_view next() override {
        const std::string_view chunk = rest_.substr(0, chunk_size_);
        rest_.remove_prefix(chunk.size());
        return chunk;
    }

  private:
    std::string_view rest_;
    std::size_t chunk_size_;
};

// A stream of bytes, pushed a chunk at a time.
using Sink = std::function<void(std::string_view)>;

inline void drain(Reader& reader, const Sink& sink) {
    for (auto chunk = reader.next(); !chunk.empty(); chunk = reader.next()) sink(chunk);
}

inline bool have_same_bytes(Reader& one, Reader& other) {
    for (std::string_view left, right;;) {
        if (left.empty()) left = one.next();
        if (right.empty()) right = other.next();
        const std::size_t size = std::min(left.size(), right.size());
        if (size == 0 || left.substr(0, size) != right.substr(0, size)) return left == right;
        left.remove_prefix(size);
        right.remove_prefix(size);
    }
}

inline std::string read_all(Reader& reader) {
    std::string text;
    drain(reader, [&](std::string_view chunk) { text += chunk; });
    return text;
}

}  // namespace judge

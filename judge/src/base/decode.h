#pragma once

#include <optional>
#include <string>

#include "base/fd.h"

namespace judge {

inline constexpr char kUtf8[] = "UTF-8";
inline constexpr char kCp949[] = "CP949";

enum class TextKind {
    kData,    // no-break and zero-width spaces, as pasted from a web page, are undone
    kSource,  // they stay, because they would reach BOJ too
};

// Reads text as people save it (a BOM, UTF-16, CP949, CRLF, no final newline) as clean UTF-8.
// Bytes that are none of these pass through. Clean ASCII is not copied.
class TextDecoder : public Reader {
  public:
    // `name` is what an error calls the text.
    TextDecoder(Reader& source, fs::path name, TextKind kind = TextKind::kData)
        : source_(source), name_(std::move(name)), kind_(kind) {}

    std::string_view next() override;

    bool changed_anything() const { return changed_; }
    bool added_final_newline() const { return added_final_newline_; }

  private:
    std::string_view decode(std::string_view chunk);
    void clean();
    bool converts() const { return encoding_ != nullptr && encoding_ != kUtf8; }

    Reader& source_;
    fs::path name_;
    TextKind kind_;
    const char* encoding_ = nullptr;  // unknown while everything is ASCII
    std::string undecoded_;
    std::string uncleaned_;
    std::string output_;
    char last_byte_ = '\n';
    bool at_start_ = true;
    bool at_end_ = false;
    bool changed_ = false;
    bool added_final_newline_ = false;
};

class TextFileReader : public Reader {
  public:
    explicit TextFileReader(const fs::path& path) : file_(path), decoder_(file_, path) {}

    std::string_view next() override { return decoder_.next(); }
    const TextDecoder& decoder() const { return decoder_; }

  private:
    FileReader file_;
    TextDecoder decoder_;
};

std::string decode_text(std::string_view bytes, const fs::path& name,
                        TextKind kind = TextKind::kData);

// None if the bytes are not in the encoding `from`. `to` takes at most twice as many.
std::optional<std::string> recoded(std::string_view bytes, const char* from, const char* to);

std::string read_text(const fs::path& path, Bytes limit, TextKind kind = TextKind::kData);

}  // namespace judge

#include "base/decode.h"

#include <iconv.h>

#include <algorithm>
#include <cstdint>

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
constexpr std::string_view kZeroWidthSpace = "\xE2\x80\x8B";
constexpr std::string_view kOldEndOfFile = "\x1A";  // Ctrl-Z, left by Windows' `copy`
// How much text decides on an encoding.
constexpr std::size_t kEvidence = 256;

// No early exit, so that the compiler makes vector code of it.
bool is_clean_ascii(std::string_view text) {
    unsigned char flags = 0;
    for (const char c : text) {
        flags |= static_cast<unsigned char>(c) | (c == '\r' || c == '\x1A' ? 0x80 : 0);
    }
    return (flags & 0x80) == 0;
}

constexpr auto is_high = [](char c) { return (c & 0x80) != 0; };
constexpr auto may_start_rewrite = [](char c) { return is_high(c) || c == '\r' || c == '\x1A'; };

// UTF-16 with no mark gives itself away: every other byte of ASCII is NUL.
bool has_zeros_at(std::size_t parity, std::string_view head) {
    std::size_t zeros[2] = {0, 0};
    for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == '\0' ? 1 : 0;
    return head.size() % 2 == 0 && zeros[parity] > zeros[1 - parity] * 2 &&
           zeros[parity] * 4 > head.size();
}

// Appends what it can of `input` to `output`, and returns how much of `input` that was. It stops at
// a bad byte, or an unfinished character.
std::size_t convert(std::string_view input, const char* from, const char* to, std::string& output) {
    iconv_t converter = ::iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) throw_errno("text.no_iconv", from);
    std::size_t unread = input.size();
    std::size_t room = 2 * input.size();
    output.resize(output.size() + room);
    char* source = const_cast<char*>(input.data());
    char* target = output.data() + output.size() - room;
    ::iconv(converter, &source, &unread, &target, &room);
    ::iconv_close(converter);
    output.resize(output.size() - room);
    return input.size() - unread;
}

// `head` is the text's start, unless that has passed. `rest` runs from its first byte that is not
// ASCII, and may end in `cut` bytes of half a character. Null while there is no such byte.
const char* choose_encoding(std::string_view head, std::string_view rest, std::size_t cut) {
    if (head.starts_with(std::string_view("\xFF\xFE\0\0", 4))) return "UTF-32LE";
    if (head.starts_with(std::string_view("\0\0\xFE\xFF", 4))) return "UTF-32BE";
    if (head.starts_with("\xFE\xFF")) return "UTF-16BE";
    if (head.starts_with("\xFF\xFE") || has_zeros_at(1, head)) return "UTF-16LE";
    if (has_zeros_at(0, head)) return "UTF-16BE";
    if (rest.empty()) return nullptr;
    if (head.starts_with(kByteOrderMark) || valid_utf8_length(rest) + cut >= rest.size())
        return kUtf8;
    std::string ignored;
    return convert(rest, kCp949, kUtf8, ignored) + cut >= rest.size() ? kCp949 : kUtf8;
}

}  // namespace

std::string_view TextDecoder::next() {
    while (!at_end_) {
        const std::string_view chunk = source_.next();
        at_end_ = chunk.empty();
        const std::string_view text = decode(chunk);
        if (text.empty()) continue;
        last_byte_ = text.back();
        return text;
    }
    if (last_byte_ == '\n') return {};
    last_byte_ = '\n';
    changed_ = added_final_newline_ = true;
    return "\n";
}

std::string_view TextDecoder::decode(std::string_view chunk) {
    const bool may_be_wide =
        at_start_ && (chunk.size() < 2 || chunk.substr(0, kEvidence).find('\0') != chunk.npos);
    if (!converts() && !may_be_wide && undecoded_.empty() && uncleaned_.empty() &&
        is_clean_ascii(chunk)) {
        at_start_ = false;
        return chunk;
    }
    undecoded_ += chunk;
    const std::size_t cut = at_end_ ? 0 : 3;  // of a character that the next chunk completes
    if (encoding_ == nullptr) {
        const std::string_view rest(std::find_if(undecoded_.begin(), undecoded_.end(), is_high),
                                    undecoded_.end());
        const std::string head = undecoded_.substr(0, at_start_ ? kEvidence : 0);
        const bool is_too_early =
            (at_start_ && head.size() < kEvidence) || (!rest.empty() && rest.size() < kEvidence);
        if (is_too_early && !at_end_) return {};
        encoding_ = choose_encoding(head, rest, cut);
        at_start_ = false;
    }
    if (converts()) {
        changed_ = true;
        undecoded_.erase(0, convert(undecoded_, encoding_, kUtf8, uncleaned_));
        if (undecoded_.size() > cut) throw Error("text.broken_encoding", name_, encoding_);
    } else {
        uncleaned_ += undecoded_;
        undecoded_.clear();
    }
    clean();
    return output_;
}

void TextDecoder::clean() {
    output_.clear();
    std::string_view rest = uncleaned_;
    const auto rewrite = [&](std::string_view from, std::string_view to) {
        if (!rest.starts_with(from)) return false;
        rest.remove_prefix(from.size());
        output_ += to;
        return changed_ = true;
    };
    // The last bytes wait for the next chunk, which may complete a sequence.
    const std::size_t held_back = at_end_ || is_clean_ascii(rest) ? 0 : 2;
    while (rest.size() > held_back) {
        const auto stop = std::find_if(rest.begin(), rest.end() - held_back, may_start_rewrite);
        const std::string_view plain = rest.substr(0, stop - rest.begin());
        output_ += plain;
        rest.remove_prefix(plain.size());
        if (rest.size() <= held_back) break;
        const bool rewritten = rewrite("\r\n", "\n") || rewrite("\r\r\n", "\n") ||
                               rewrite("\r", "\n") || rewrite(kByteOrderMark, "") ||
                               (rest == kOldEndOfFile && rewrite(rest, "")) ||
                               (kind_ == TextKind::kData &&
                                (rewrite(kNoBreakSpace, " ") || rewrite(kZeroWidthSpace, "")));
        if (rewritten) continue;
        output_ += rest.front();
        rest.remove_prefix(1);
    }
    uncleaned_.erase(0, uncleaned_.size() - rest.size());
}

std::string decode_text(std::string_view bytes, const fs::path& name, TextKind kind) {
    StringReader source(bytes);
    TextDecoder decoder(source, name, kind);
    std::string text = read_all(decoder);
    if (kind == TextKind::kData || valid_utf8_length(text) == text.size()) return text;
    // A source that two editors have worked on may change its encoding from line to line.
    std::string mended;
    for (const std::string_view line : split_lines(text)) {
        const bool is_utf8 = valid_utf8_length(line) == line.size();
        mended.append(is_utf8 ? line : recoded(line, kCp949, kUtf8).value_or(std::string(line))) +=
            '\n';
    }
    return mended;
}

std::optional<std::string> recoded(std::string_view bytes, const char* from, const char* to) {
    std::string text;
    if (convert(bytes, from, to, text) != bytes.size()) return std::nullopt;
    return text;
}

std::string read_text(const fs::path& path, Bytes limit, TextKind kind) {
    return decode_text(read_file(path, limit), path, kind);
}

}  // namespace judge

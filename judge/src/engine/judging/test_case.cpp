#include "engine/judging/test_case.h"

#include "base/decode.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/unicode.h"

namespace judge {
namespace {

constexpr Bytes kLargestCase = megabytes(4096);

Bytes size_of_case_file(const fs::path& path) {
    std::error_code error;
    const Bytes size{fs::file_size(path, error)};
    if (error == std::errc::not_supported) throw Error("file.not_regular", path);
    if (error) throw Error("file.cannot_read", path, error.message());
    if (size > kLargestCase) throw Error("file.too_large", path, size.count, kLargestCase.count);
    return size;
}

bool is_saved_clean(const fs::path& path) {
    TextFileReader reader(path);
    while (!reader.decoder().changed_anything() && !reader.next().empty()) continue;
    return !reader.decoder().changed_anything();
}

// Each has its own place in the file.
class SharedFileReader : public Reader {
  public:
    SharedFileReader(const Fd& file, Bytes size) : file_(file), size_(size) {}

    std::string_view next() override {
        const std::string_view chunk = read_at(file_, place_, buffer_);
        if (chunk.empty() && place_ < size_) throw_errno("system.call_failed", "pread");
        place_.count += chunk.size();
        return chunk;
    }

  private:
    const Fd& file_;
    Bytes size_;
    Bytes place_;
    std::string buffer_ = std::string(kilobytes(64).count, '\0');
};

}  // namespace

CaseText CaseText::of_text(std::string text) {
    const Bytes size{text.size()};
    return {std::make_shared<const std::string>(std::move(text)), {}, size, true};
}

CaseText CaseText::of_saved_file(const fs::path& path) {
    const Bytes size = size_of_case_file(path);
    if (size > kSmallText) return {nullptr, path, size, false};
    const CaseText small = of_text(read_text(path, kLargestCase));
    return {small.text_, path, small.size_, false};
}

CaseText CaseText::of_clean_file(const fs::path& path) {
    return {nullptr, path, size_of_case_file(path), true};
}

std::unique_ptr<Reader> CaseText::open() const {
    if (text_) return std::make_unique<StringReader>(*text_);
    if (unnamed_file_) return std::make_unique<SharedFileReader>(*unnamed_file_, size_);
    if (is_clean_) return std::make_unique<FileReader>(path_);
    return std::make_unique<TextFileReader>(path_);
}

std::string CaseText::text() const {
    if (text_) return *text_;
    // A clean file's size is known, so its text need not grow by copying.
    return is_clean_ ? excerpt(size_.count).text : read_all(*open());
}

bool CaseText::was_saved_without_final_newline() const {
    if (is_clean_) return false;
    TextFileReader reader(path_);
    drain(reader, [](std::string_view) {});
    return reader.decoder().added_final_newline();
}

std::optional<CaseText> CaseText::with_special_spaces() const {
    if (is_clean_ || size_ > megabytes(64)) return std::nullopt;
    std::string saved = read_text(path_, kLargestCase, TextKind::kSource);
    if (saved == text()) return std::nullopt;
    return of_text(std::move(saved));
}

Excerpt CaseText::excerpt(std::size_t length) const {
    const auto reader = open();
    std::string start;
    start.reserve(std::min<std::size_t>(length, size_.count) + 1);
    while (start.size() <= length) {
        const std::string_view chunk = reader->next();
        if (const Bytes size{start.size()}; chunk.empty()) return {std::move(start), size};
        start += chunk.substr(0, length + 1 - start.size());
    }
    return {std::string(whole_characters(std::string_view(start).substr(0, length))),
            std::max(size_, Bytes{start.size()})};
}

Message CaseText::start_in_a_line() const {
    const Excerpt start = excerpt(60);
    return Message::verbatim(replace_all(trim(start.text), "\n", " / ") +
                             (start.is_whole() ? "" : "…"));
}

std::string CaseText::key() const {
    if (text_) return Hasher().add(*text_).digest();
    if (unnamed_file_) {
        Hasher content;
        drain(*open(), [&](std::string_view chunk) { content.add(chunk); });
        return content.digest();
    }
    if (is_clean_)
        return Hasher().add("cached").add(path_.parent_path().filename().native()).digest();
    return Hasher().add_content_of(path_).digest();
}

std::string CaseText::fingerprint() const {
    return Hasher()
        .add(open()->next().substr(0, kilobytes(64).count))
        .add(std::to_string(size_.count))
        .digest();
}

bool CaseText::operator==(const CaseText& other) const {
    return have_same_bytes(*open(), *other.open());
}

void CaseText::write_to(const fs::path& path) const {
    const Fd file = open_afresh(path);
    drain(*open(), [&](std::string_view chunk) { write_all(file.get(), chunk, path); });
}

StandardInput CaseText::as_standard_input(Executor& executor) const {
    if (text_) return StandardInput::of_text(*text_);
    if (size_ <= kilobytes(64)) return StandardInput::of_text(text());
    if (!unnamed_file_ && (is_clean_ || is_saved_clean(path_)))
        return StandardInput::of_file(path_);
    const fs::path copy = executor.work_folder() / "stdin";
    write_to(copy);
    return StandardInput::of_file(copy);
}

void GrowingText::add(std::string_view chunk) {
    size_ += chunk.size();
    if (size_ <= kSmallText.count) {
        held_ += chunk;
        return;
    }
    if (!writer_) {
        const TemporaryFolder folder;
        path_ = folder.path() / "text";
        writer_ = open_afresh(path_);
        reader_ = open_for_reading(path_);
        write_all(writer_.get(), std::exchange(held_, {}), path_);
    }
    write_all(writer_.get(), chunk, path_);
}

CaseText GrowingText::finish() && {
    if (!writer_) return CaseText::of_text(std::move(held_));
    CaseText text(nullptr, {}, Bytes{size_}, true);
    text.unnamed_file_ = std::make_shared<const Fd>(std::move(reader_));
    return text;
}

TestCase test_case_of(const FixedCase& fixed) {
    TestCase test{.name = fixed.name, .input = CaseText::of_saved_file(fixed.input)};
    if (!fixed.answer.empty()) test.answer = CaseText::of_saved_file(fixed.answer);
    return test;
}

}  // namespace judge

#pragma once

#include <memory>
#include <optional>

#include "base/fd.h"
#include "choices/intent.h"
#include "engine/executor.h"
#include "model/problem.h"
#include "model/results.h"

namespace judge {

// An input or an answer: text in memory, or a file of any size. Cheap to copy.
class CaseText {
  public:
    CaseText() : CaseText(of_text("")) {}
    static CaseText of_text(std::string text);
    // As a person saved it; it is read as clean text.
    static CaseText of_saved_file(const fs::path& path);
    // One that a program printed; it is read as it is.
    static CaseText of_clean_file(const fs::path& path);

    Bytes size() const { return size_; }
    bool is_saved() const { return !is_clean_; }
    std::unique_ptr<Reader> open() const;
    std::string text() const;
    bool was_saved_without_final_newline() const;
    // A saved file with the special spaces that reading it undoes; none if it has no such space.
    std::optional<CaseText> with_special_spaces() const;
    Excerpt excerpt(std::size_t length) const;
    Message start_in_a_line() const;
    // A hash of the content; for a file in the cache, of its name, which stands for the content.
    std::string key() const;

    // The same for equal texts, and quick: it reads only the start of a long one.
    std::string fingerprint() const;
    bool operator==(const CaseText& other) const;

    void write_to(const fs::path& path) const;
    StandardInput as_standard_input(Executor& executor) const;

  private:
    friend class GrowingText;

    CaseText(std::shared_ptr<const std::string> text, fs::path path, Bytes size, bool is_clean)
        : text_(std::move(text)), path_(std::move(path)), size_(size), is_clean_(is_clean) {}

    std::shared_ptr<const std::string> text_;
    fs::path path_;
    Bytes size_;
    bool is_clean_;
    std::shared_ptr<const Fd> unnamed_file_;
};

// Collects what a program prints. Each job holds an input, its answer and an output at once, so a
// long text goes to a file. That has no name, and so is gone however the judge ends.
class GrowingText {
  public:
    void add(std::string_view chunk);
    Sink sink() {
        return [this](std::string_view chunk) { add(chunk); };
    }
    std::size_t size() const { return size_; }
    CaseText finish() &&;

  private:
    std::string held_;
    std::size_t size_ = 0;
    fs::path path_;  // for messages
    Fd writer_;
    Fd reader_;
};

using choices::Intent;

struct TestCase {
    std::string name;
    bool generated = false;
    CaseText input;
    std::optional<CaseText> answer;
    Intent intent = Intent::kNothing;

    std::optional<std::string> answer_text() const {
        return answer ? std::optional(answer->text()) : std::nullopt;
    }
};

TestCase test_case_of(const FixedCase& fixed);

// Up to this size, text is held in memory.
inline constexpr Bytes kSmallText = megabytes(1);

}  // namespace judge

#pragma once

#include <concepts>
#include <exception>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/message_id.h"

namespace judge {

namespace fs = std::filesystem;

// Something to tell the user: an id and its arguments, which `report` puts into words.
// An argument is text, a path, a whole number or another message.
class Message {
  public:
    Message() = default;

    template <typename... Args>
    explicit Message(MessageId<sizeof...(Args)> id, Args&&... args) : id_(id.name) {
        (add(std::forward<Args>(args)), ...);
    }

    // Text that is the same in every language, such as what a checker printed.
    static Message verbatim(std::string_view text);

    bool empty() const { return id_.empty() && text_.empty(); }
    bool is_verbatim() const { return id_.empty(); }
    // Whether they differ at most in their arguments.
    bool is_like(const Message& other) const { return id_ == other.id_; }
    std::string_view id() const { return id_; }
    const std::string& text() const { return text_; }
    const std::vector<Message>& args() const { return args_; }

    bool operator==(const Message& other) const;

  private:
    void add(const Message& nested);
    void add(std::string_view text);
    void add(const std::string& text) { add(std::string_view(text)); }
    void add(const char* text) { add(std::string_view(text)); }
    void add(const fs::path& path);
    void add(std::integral auto number) { add(std::to_string(number)); }

    std::string_view id_;
    std::string text_;
    std::vector<Message> args_;
};

// `if_so` or `if_not`: an id that ?: chose could not be checked.
template <typename... Args>
Message either(bool condition, MessageId<sizeof...(Args)> if_so, MessageId<sizeof...(Args)> if_not,
               Args&&... args) {
    return Message(condition ? if_so : if_not, std::forward<Args>(args)...);
}

// The judge or its configuration broke. A solution's failure is a verdict, never an Error.
class Error : public std::exception {
  public:
    explicit Error(Message message) : message_(std::move(message)) {}

    template <typename... Args>
    explicit Error(MessageId<sizeof...(Args)> id, Args&&... args)
        : message_(id, std::forward<Args>(args)...) {}

    const Message& message() const { return message_; }
    const char* what() const noexcept override;

  private:
    Message message_;
};

// The message of any exception.
Message message_of(const std::exception& error);

// Throws the message `id`, whose arguments are `subject` and the words for errno.
[[noreturn]] void throw_errno(MessageId<2> id, const fs::path& subject);

// The shorter of the absolute path and the one from the current folder.
std::string shown_path(const fs::path& path);

}  // namespace judge

#include "base/message.h"

#include <cerrno>
#include <system_error>

namespace judge {

Message Message::verbatim(std::string_view text) {
    Message message;
    message.text_ = text;
    return message;
}

bool Message::operator==(const Message& other) const {
    return id_ == other.id_ && text_ == other.text_ && args_ == other.args_;
}

void Message::add(const Message& nested) {
    args_.push_back(nested);
}

void Message::add(std::string_view text) {
    args_.push_back(verbatim(text));
}

void Message::add(const fs::path& path) {
    add(shown_path(path));
}

const char* Error::what() const noexcept {
    // Ids are string literals, so they end in a NUL.
    return message_.id().empty() ? message_.text().c_str() : message_.id().data();
}

Message message_of(const std::exception& error) {
    const auto* ours = dynamic_cast<const Error*>(&error);
    return ours != nullptr ? ours->message() : Message::verbatim(error.what());
}

void throw_errno(MessageId<2> id, const fs::path& subject) {
    const std::string cause = std::generic_category().message(errno);
    throw Error(id, subject, cause);
}

std::string shown_path(const fs::path& path) {
    std::error_code no_folder;
    const std::string relative = path.lexically_relative(fs::current_path(no_folder)).string();
    return !relative.empty() && relative.size() < path.native().size() ? relative : path.string();
}

}  // namespace judge

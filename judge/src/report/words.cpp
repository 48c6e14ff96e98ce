#include "report/words.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include "base/text.h"
#include "base/unicode.h"
#include "model/command_line.h"

namespace judge {
struct WordedArgument {
    std::string text;
};
}  // namespace judge

template <>
struct fmt::formatter<judge::WordedArgument> {
    char form = '}';

    constexpr auto parse(format_parse_context& context) {
        if (context.begin() != context.end()) form = *context.begin();
        return context.begin() + (form == '}' ? 0 : 1);
    }

    auto format(const judge::WordedArgument& argument, format_context& context) const {
        std::string text = argument.text;
        if (form == 's') text = text == "1" ? "" : "s";
        if (form == 'q') text = judge::shell_quoted(judge::id_argument(text));
        return fmt::format_to(context.out(), "{}", text);
    }
};

namespace judge {
namespace {

std::string_view pattern_of(std::string_view id, Locale locale) {
    static const auto tables = wording_tables();
    for (const auto& table : tables) {
        for (const Wording& wording : table) {
            if (wording.id == id)
                return locale == Locale::kKorean ? wording.korean : wording.english;
        }
    }
    return id;
}

}  // namespace

std::string in_words(const Message& message, Locale locale) {
    if (message.is_verbatim()) return escaped(composed(message.text()));
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const Message& argument : message.args()) {
        arguments.push_back(WordedArgument{in_words(argument, locale)});
    }
    return fmt::vformat(pattern_of(message.id(), locale), arguments);
}

}  // namespace judge

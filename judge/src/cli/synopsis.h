#pragma once

#include <CLI/CLI.hpp>

#include "base/message.h"

namespace judge {

// A command's arguments, declared once for the parser, the help and completion.
class Synopsis {
  public:
    struct Row {
        std::string names;  // "-j, --jobs N"
        MessageId<0> about;
    };

    // `shown` is as the help writes it: "[ID...]".
    template <typename Value>
    CLI::Option* operand(const std::string& shown, Value& value) {
        mention(shown);
        std::string name = shown.substr(0, shown.find('|'));
        std::erase_if(name, [](char c) { return c == '[' || c == '.' || c == ']'; });
        return parser.add_option(name, value);
    }

    // `names` ends with a word for the value: "-j,--jobs N".
    template <typename Value>
    CLI::Option* option(const std::string& names, Value& value, MessageId<0> about) {
        const std::size_t end = names.find(' ');
        return listed(parser.add_option(names.substr(0, end), value), names.substr(end), about);
    }

    CLI::Option* flag(const std::string& names, bool& value, MessageId<0> about) {
        return listed(parser.add_flag(names, value), "", about);
    }

    void mention(const std::string& operand) { operands += " " + operand; }

    CLI::App parser;
    std::string operands;
    std::vector<Row> rows;

  private:
    CLI::Option* listed(CLI::Option* option, const std::string& value, MessageId<0> about) {
        const auto& letters = option->get_snames();
        const std::string letter = letters.empty() ? "" : "-" + letters.front() + ", ";
        rows.push_back({letter + "--" + option->get_lnames().front() + value, about});
        return option;
    }
};

}  // namespace judge

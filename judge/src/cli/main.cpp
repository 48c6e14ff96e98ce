#include "base/text.h"
#include "base/unicode.h"
#include "cli/command.h"
#include "platform/interrupt.h"
#include "platform/this_process.h"

namespace judge {
namespace {

using Words = std::vector<std::string>;

// Takes --lang out of `words`, wherever it stands.
void take_locale(Words& words, Consoles& consoles) {
    for (auto word = words.begin(); word != words.end() && *word != "--";) {
        if (*word != "--lang" && !word->starts_with("--lang=")) {
            ++word;
            continue;
        }
        const bool is_apart = *word == "--lang" && word + 1 != words.end();
        const std::string value =
            is_apart ? word[1] : word->substr(std::min<std::size_t>(7, word->size()));
        if (value != "en" && value != "ko") throw Error("usage.lang", value);
        const Locale locale = value == "ko" ? Locale::kKorean : Locale::kEnglish;
        consoles = {{kStandardOutput, locale}, {kStandardError, locale}};
        word = words.erase(word, word + (is_apart ? 2 : 1));
    }
}

void print_overview(Console& console) {
    std::string text = console.words(Message("help.judge")) + "\n\n";
    for (const SubcommandEntry& entry : subcommands()) {
        text += "  " + padded(entry.name, 12) + console.words(Message(entry.about)) + "\n";
    }
    console.print(text + "\n" + console.words(Message("help.common")) + "\n");
}

SubcommandEntry entry_named(const std::string& name) {
    Words names;
    for (const SubcommandEntry& entry : subcommands()) {
        if (entry.name == name) return entry;
        names.emplace_back(entry.name);
    }
    if (const auto nearest = nearest_word(name, names))
        throw Error("usage.misspelt_command", name, *nearest);
    throw Error("usage.unknown_command", name);
}

void print_help(Console& console, const SubcommandEntry& entry, const Synopsis& synopsis) {
    std::string line = entry.name + synopsis.operands;
    if (!synopsis.rows.empty()) line += " " + console.words(Message("help.options"));
    std::string text = console.words(Message("help.usage", line)) + "\n\n" +
                       console.words(Message(entry.help)) + (synopsis.rows.empty() ? "\n" : "\n\n");
    std::size_t widest = 0;
    for (const Synopsis::Row& row : synopsis.rows) widest = std::max(widest, row.names.size());
    for (const Synopsis::Row& row : synopsis.rows) {
        text += "  " + padded(row.names, widest + 2) + console.words(Message(row.about)) + "\n";
    }
    console.print(text);
}

// Only the command that was asked for is declared, which saves time at every start.
int execute(const SubcommandEntry& entry, const Words& words, Consoles& consoles) {
    const auto command = entry.make();
    Synopsis synopsis;
    command->declare(synopsis);
    CLI::App& app = synopsis.parser;
    try {
        app.parse(Words(words.rbegin(), words.rend() - 1));
    } catch (const CLI::CallForHelp&) {
        print_help(consoles.out, entry, synopsis);
        return kExitPassed;
    } catch (const CLI::ExtrasError&) {
        throw Error("usage.error", Message("usage.unexpected", join(app.remaining(), " ")),
                    entry.name);
    } catch (const CLI::ParseError& error) {
        throw Error("usage.error", Message("usage.bad_value", error.what()), entry.name);
    }
    return command->execute(consoles);
}

int dispatch(Words words, Consoles& consoles) {
    take_locale(words, consoles);
    if (words.size() > 1 && words[0] == "help") words = {words[1], "--help"};
    if (words.empty()) {
        print_overview(consoles.errors);
        return kExitBroken;
    }
    if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
        print_overview(consoles.out);
        return kExitPassed;
    }
    if (words[0] == "--version" || (words.size() == 2 && words[1] == "--version")) {
        consoles.out.print("judge " JUDGE_VERSION "\n");
        return kExitPassed;
    }
    exit_on_interrupt();
    return execute(entry_named(words[0]), words, consoles);
}

}  // namespace
}  // namespace judge

int main(int argc, char** argv) {
    using namespace judge;
    give_back_large_blocks();
    const Locale locale = locale_of_environment();
    Consoles consoles{{kStandardOutput, locale}, {kStandardError, locale}};
    try {
        return dispatch({argv + 1, argv + argc}, consoles);
    } catch (const std::exception& error) {
        wait_here_if_interrupted();
        consoles.out.print("");  // takes down the line of progress
        consoles.errors.complain(message_of(error));
        return kExitBroken;
    }
}

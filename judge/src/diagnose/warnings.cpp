#include "diagnose/warnings.h"

#include "base/text.h"
#include "diagnose/notes.h"
#include "diagnose/reason.h"

namespace judge {
namespace {

struct Warning {
    std::size_t line = 0;
    std::string_view text;
    std::string_view option;  // "format=", for [-Wformat=]
};

// One that an inlined library function gets is followed by a note on the user's own variable.
std::vector<Warning> warnings_in(std::string_view output, const Language& language,
                                 const std::string& shown) {
    const auto own_line = [&](std::string_view line) -> std::size_t {
        for (const std::string& name : {shown, language.source_name}) {
            if (line.starts_with(name + ':')) return line_in_file(line, name);
        }
        return 0;
    };
    std::vector<Warning> warnings;
    for (const std::string_view line : split_lines(output)) {
        if (line.starts_with(' ')) continue;  // it quotes the source
        if (contains(line, ": warning: ")) {
            warnings.push_back({own_line(line), text_between(line, ": warning: ", " [-W"),
                                text_between(line, " [-W", "]")});
        } else if (contains(line, "declared here") && !warnings.empty() &&
                   warnings.back().line == 0 && warnings.back().option.ends_with("uninitialized")) {
            warnings.back().line = own_line(line);
        }
    }
    std::erase_if(warnings, [](const Warning& warning) { return warning.line == 0; });
    return warnings;
}

std::string_view quoted_after(std::string_view text, const std::string& lead) {
    return text_between(text, lead + "‘", "’");
}

// Types that printf and scanf cannot tell apart on x86-64 get one name.
std::string layout_of(std::string_view type) {
    std::string name(type.starts_with("char (*)[") ? "char*" : type);
    for (const char* noise : {"const ", "unsigned ", "signed ", " "})
        name = replace_all(name, noise, "");
    return replace_all(name, "longlong", "long");
}

bool is_harmless_format(std::string_view text) {
    const std::string_view given = quoted_after(text, "has type ");
    const std::string_view meant = contains(text, "{aka ") ? quoted_after(text, "{aka ") : given;
    const std::string wanted = layout_of(quoted_after(text, "of type "));
    // %d with a size or a distance is a habit, and those are small.
    const bool is_size = contains(given, "size_t") || contains(given, "difference_type") ||
                         given == "long int" || given == "long unsigned int";
    return !given.empty() &&
           (layout_of(meant) == wanted || (wanted == "int" && is_size && !meant.ends_with('*')));
}

Message note_for(const Warning& warning) {
    const std::string_view text = warning.text;
    if (warning.option == "return-type" && contains(text, "non-void"))
        return Message("hint.no_return");
    if (warning.option.ends_with("uninitialized")) {
        // The compiler's own temporaries have names that would only puzzle.
        const std::string_view name = quoted_after(text, "");
        if (name.empty() || contains(name, "<") || contains(name, "(")) return {};
        return either(warning.option == "uninitialized", "hint.uninitialised",
                      "hint.maybe_uninitialised", name);
    }
    if (warning.option == "format=" && contains(text, " expects ") && !is_harmless_format(text)) {
        return Message("hint.format", quoted_cause(text));
    }
    if (warning.option == "main" && text.starts_with("return type"))
        return Message("hint.void_main");
    for (const char* option :
         {"array-bounds", "aggressive-loop-optimizations", "return-local-addr", "overflow",
          "div-by-zero", "shift-count-overflow", "sequence-point"}) {
        if (warning.option.starts_with(option)) return Message("hint.warning", quoted_cause(text));
    }
    return {};
}

// `int count[26];` in a function, or `new int[n]` and malloc anywhere.
std::vector<std::size_t> unfilled_arrays(const SourceTokens& tokens) {
    std::vector<std::size_t> lines;
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        depth += tokens[at].text == "{" ? 1 : tokens[at].text == "}" ? -1 : 0;
        if (tokens.match(at, {"malloc", "("})) lines.push_back(tokens[at].line);
        if (!tokens[at].is_any_of({"int", "long", "bool", "double", "ll"}) || depth == 0) continue;
        std::size_t end = at + (tokens[at - 1].text == "new" ? 1 : 2);
        if (tokens[end].text != "[" || tokens[at - 1].text == "static") continue;
        while (tokens[end].text == "[") end = tokens.closing(end) + 1;
        if (tokens[end].is_any_of({";", ","})) lines.push_back(tokens[at].line);
    }
    return lines;
}

}  // namespace

void note_warnings(SourceReview& review, std::string_view compiler_output) {
    for (const Warning& warning : warnings_in(compiler_output, review.language(), review.shown())) {
        if (const Message note = note_for(warning); !note.empty()) review.add(warning.line, note);
    }
}

Note uninitialised_read(std::string_view source, const Language& language, const std::string& shown,
                        std::string_view compiler_output) {
    std::vector<std::size_t> lines;
    for (const Warning& warning : warnings_in(compiler_output, language, shown)) {
        if (warning.option.ends_with("uninitialized")) lines.push_back(warning.line);
    }
    if (lines.empty()) {
        lines = unfilled_arrays(SourceReview(source, language, shown).tokens());
        if (lines.size() > 1) lines.clear();  // a guess would send the user the wrong way
    }
    const Message cause("crash.uninitialised");
    if (lines.empty()) return {cause};
    return {Message("crash.likely_at", cause, shown, lines.front()), lines.front()};
}

}  // namespace judge

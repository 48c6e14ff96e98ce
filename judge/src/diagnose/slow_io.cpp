#include <algorithm>

#include "diagnose/notes.h"
#include "diagnose/source_review.h"

namespace judge {
namespace {

// Below this many calls, the slowest reader still takes only a few hundredths of a second.
constexpr std::uint64_t kManyLines = 10'000;
constexpr std::uint64_t kManyWords = 50'000;

struct Suspect {
    std::vector<std::size_t> places;
    MessageId<0> hint;
};

std::vector<Suspect> cpp_writers(const SourceReview& review) {
    const SourceTokens& tokens = review.tokens();
    std::vector<Suspect> suspects = {{review.places_of({"flush"}), "hint.flush"},
                                     {review.places_of({"fflush", "(", "stdout"}), "hint.flush"},
                                     {review.places_of({"write", "("}), "hint.raw_write"},
                                     {review.places_of({"cerr", "<<"}), "hint.stderr"},
                                     {review.places_of({"fprintf", "(", "stderr"}), "hint.stderr"}};
    if (!review.defines_macro("endl"))
        suspects.push_back({review.places_of({"endl"}), "hint.endl"});
    // The advice on a synchronised cin unties it too.
    if (!review.has_noted("hint.synchronised_cin") && !tokens.has({"cin", ".", "tie"}) &&
        tokens.has({"cout"})) {
        const bool reads_lines = !tokens.has({"cin", ">>"});
        suspects.push_back({review.places_of({"cin", reads_lines ? "," : ">>"}), "hint.tied_cin"});
    }
    return suspects;
}

std::vector<Suspect> writers_in(const SourceReview& review, Family family) {
    switch (family) {
        case Family::kC:
        case Family::kCpp: return cpp_writers(review);
        case Family::kJava:
            return {{review.places_of({"System", ".", "out", "."}), "hint.println"},
                    {review.places_of({"flush", "("}), "hint.flush"},
                    {review.places_of({"System", ".", "err", "."}), "hint.stderr"}};
        case Family::kKotlin:
            return {{review.places_of({"println", "("}), "hint.println"},
                    {review.places_of({"print", "("}), "hint.println"},
                    {review.places_of({"flush", "("}), "hint.flush"}};
        case Family::kPython: {
            std::vector<Suspect> suspects = {{review.places_of({"flush"}), "hint.flush"}};
            if (!review.tokens().has({"input", "="}) && !review.tokens().has({"def", "input"})) {
                suspects.push_back({review.places_of({"input", "("}), "hint.input_flushes"});
            }
            return suspects;
        }
        case Family::kNode:
            return {{review.places_of({"console", ".", "log"}), "hint.console_log"},
                    {review.places_of({"stdout", ".", "write"}), "hint.console_log"}};
        case Family::kRust:
            return {{review.places_of({"println", "!"}), "hint.rust_println"},
                    {review.places_of({"print", "!"}), "hint.rust_println"},
                    {review.places_of({"writeln", "!"}), "hint.rust_println"},
                    {review.places_of({"flush", "("}), "hint.flush"}};
        case Family::kOther: break;
    }
    return {};
}

// Those that may run many times, or all if none seems to.
void note_suspects(SourceReview& review, std::string_view source, Family family,
                   const std::vector<Suspect>& suspects) {
    const auto may_repeat = [&](std::size_t at) {
        if (family != Family::kPython) return review.may_repeat(at);
        const std::size_t offset = review.tokens()[at].offset;
        const std::string_view line = source.substr(source.rfind('\n', offset) + 1);
        return line.starts_with(' ') || line.starts_with('\t') ||
               line.substr(0, line.find('\n')).find("for ") != std::string_view::npos;
    };
    constexpr std::size_t kMostLooks = 64;  // each reads the whole source
    for (const bool only_repeated : {true, false}) {
        bool has_found = false;
        for (const Suspect& suspect : suspects) {
            for (std::size_t i = 0; i < std::min(suspect.places.size(), kMostLooks); ++i) {
                if (only_repeated && !may_repeat(suspect.places[i])) continue;
                review.add(review.tokens()[suspect.places[i]].line, Message(suspect.hint));
                has_found = true;
            }
        }
        if (has_found) return;
    }
}

std::vector<Suspect> readers_in(const SourceReview& review, const Language& language,
                                const IoLoad& load) {
    const SourceTokens& tokens = review.tokens();
    if (language.family == Family::kCpp && load.words >= kManyWords &&
        !review.unsynchronises_streams()) {
        const bool reads_lines = !tokens.has({"cin", ">>"});
        return {{review.places_of({"cin", reads_lines ? "," : ">>"}), "hint.synchronised_cin"}};
    }
    if (language.is_on_jvm() && load.words >= kManyWords) {
        return {{review.places_of({"Scanner", "("}), "hint.scanner"}};
    }
    const bool reads_otherwise = tokens.has({"stdin"}) || tokens.has({"open", "(", "0"}) ||
                                 tokens.has({"input", "="}) || tokens.has({"def", "input"});
    if (language.family == Family::kPython && load.lines >= kManyLines && !reads_otherwise) {
        return {{review.places_of({"input", "("}), "hint.python_input"}};
    }
    return {};
}

}  // namespace

std::vector<Note> slow_io_notes(std::string_view source, const Language& language,
                                const std::string& shown, const IoLoad& load) {
    SourceReview review(source, language, shown);
    note_suspects(review, source, language.family, readers_in(review, language, load));
    if (!load.writes_matter) return review.notes();
    // These take the buffer away once and for all.
    for (const auto& places :
         {review.places_of({"unitbuf"}), review.places_of({"setbuf", "(", "stdout"}),
          review.places_of({"_IONBF"}), review.places_of({"_IOLBF"})}) {
        for (const std::size_t at : places)
            review.add(review.tokens()[at].line, Message("hint.unbuffered"));
    }
    note_suspects(review, source, language.family, writers_in(review, language.family));
    return review.notes();
}

}  // namespace judge

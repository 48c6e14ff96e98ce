#include "diagnose/by_language.h"

namespace judge {

const LanguageDiagnoses& diagnoses_for(const Language& language) {
    static const LanguageDiagnoses kNone{
        .tokens_of = [](std::string_view) { return tokens_as_in_java(""); }};
    switch (language.family) {
        case Family::kC:
        case Family::kCpp: return kForCAndCpp;
        case Family::kJava: return kForJava;
        case Family::kKotlin: return kForKotlin;
        case Family::kPython: return kForPython;
        case Family::kNode: return kForNode;
        case Family::kRust: return kForRust;
        case Family::kOther: break;
    }
    return kNone;
}

std::optional<Reason> read_last_words(std::string_view errors, const Language& language) {
    const auto read = diagnoses_for(language).last_words;
    return read != nullptr ? read(errors, language) : std::nullopt;
}

}  // namespace judge

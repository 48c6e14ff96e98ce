// Every repetition in these patterns is bounded, because std::regex recurses on each character.

#include "import/tolerance.h"

#include <algorithm>
#include <regex>

#include "base/text.h"

namespace judge {
namespace {

constexpr std::size_t kLongestSection = 32'000;  // bytes
constexpr double kWidestTolerance = 0.5;         // that problem.json takes

// One spelling for what HTML, TeX and Unicode each write in their own way.
constexpr std::pair<std::string_view, std::string_view> kSpellings[] = {
    {"\u00a0", " "}, {"−", "-"},   {"–", "-"},  {"⁻", "^-"}, {"⁰", "0"},   {"¹", "1"},
    {"²", "2"},      {"³", "3"},   {"⁴", "4"},  {"⁵", "5"},  {"⁶", "6"},   {"⁷", "7"},
    {"⁸", "8"},      {"⁹", "9"},   {"×", "*"},  {"·", "*"},  {"⋅", "*"},   {"\\times", "*"},
    {"\\cdot", "*"}, {"\\%", "%"}, {"\\,", ""}, {"$", " "},  {"\\(", " "}, {"\\)", " "},
    {"{", ""},       {"}", ""}};

// From one to ten, as they stand before "자리" or "digits".
constexpr std::string_view kCountWords[] = {
    "첫 한 one first", "둘 두 two second", "셋 세 three third",  "넷 네 four fourth",
    "다섯 five fifth", "여섯 six sixth",   "일곱 seven seventh", "여덟 eight eighth",
    "아홉 nine ninth", "열 ten tenth"};

std::vector<std::string> plain_sentences(std::string_view section) {
    std::string text = to_lower(section.substr(0, kLongestSection));
    for (const auto& [written, plain] : kSpellings) text = replace_all(text, written, plain);
    std::vector<std::string> sentences(1);
    for (const std::string_view word : split_words(text)) {
        sentences.back().append(word).append(" ");
        if (word.ends_with('.')) sentences.emplace_back();
    }
    return sentences;
}

bool takes_any_answer(const std::string& sentence) {
    static const std::regex kPattern(
        "아무 ?(거|것|순서|답|해|하나|한 )|그 ?중(에서|에|의)? ?(하나|한 )|"
        "둘 이상(일|인|이라|이면)|임의(의)? (순서|답|해)|순서.{0,15}(상관|무관|임의)|"
        "(답|해|방법|경우|경로)(이|가|은|는|도) ?(여러(?! ?줄)|두 ?(개|가지) 이상)|"
        "여러 ?(개|가지)(의 (답|정답|해)|인|일|라면|이면| ?(있|존재))|여럿|"
        "\\bany (one|of|order)\\b|\\bany (\\w{1,12} )?(will do|is (fine|accept))|"
        "(print|output|write|return) any\\b|arbitrary (order|one)|"
        "(multiple|several|many|more than one) (\\w{1,12} ){0,2}(answer|solution|way)");
    return std::regex_search(sentence, kPattern);
}

// Not one that promises how far the data stay from a boundary.
bool speaks_of_error(const std::string& sentence) {
    static const std::regex kError("오차|정확도|정밀도|error|toler|accura|precision");
    static const std::regex kDistance("차이|이내|differ|within|deviat");
    static const std::regex kVerdict("정답|허용|인정|answer|correct|accept");
    static const std::regex kPromise("주어지지 않|보장|guarantee");
    const auto has = [&](const std::regex& words) { return std::regex_search(sentence, words); };
    return (has(kError) || (has(kDistance) && has(kVerdict))) && !has(kPromise);
}

bool speaks_of_relative(const std::string& text) {
    return contains(text, "상대") || contains(text, "relativ");
}

// The widest of 10^-6, 5 * 10^-4, 1e-9, 0.001 and a relative 1%; 0 if there is none.
// Some pages have lost the superscript, and say 10-6.
double written_error(const std::string& sentence) {
    static const std::regex kNumber(
        R"((?:^|[^\d.])(?:(?:(\d(?:\.\d{1,9})?) ?[*x] ?)?10(?:의)? ?\^? ?\(? ?- ?(\d{1,2})(?!\d)|)"
        R"((\d{1,2}(?:\.\d{1,20})?(?:e-\d{1,2})?)(?!\d)( ?%)?))");
    double widest = 0;
    for (std::sregex_iterator at(sentence.begin(), sentence.end(), kNumber), end; at != end; ++at) {
        const std::smatch& number = *at;
        std::string text = number[3];
        if (number[2].matched) {
            text = (number[1].matched ? number.str(1) : "1") + "e-" + number.str(2);
        }
        if (number[4].matched) text = speaks_of_relative(sentence) ? text + "e-2" : "";
        const double size = parse_real(text).value_or(0);
        if (size <= kWidestTolerance) widest = std::max(widest, size);
    }
    return widest;
}

// "Correct to six decimal places" is a tolerance; "print six decimal places" is only a format.
double error_by_places(const std::string& sentence) {
    static const std::regex kExactness(
        "정확(하면|해야|한|도)|일치|맞으면|같으면|오차|허용|자리 이상|(최소|적어도) (소수|\\d)|"
        "accura|correct|exact digits|precis(e |ion)|at least \\w{1,8} (digit|decimal)");
    static const std::regex kPlaces(
        "소수(?:점)? ?(?:아래|이하|뒤)? ?(?:최소 |적어도 )?([^ ]{1,6}?) ?(?:번째|째)? ?자리|"
        R"((\w{1,8}?)(?:st|nd|rd|th)? (?:exact |correct )?)"
        "(?:decimal (?:place|digit)|decimals|(?:digit|place)s? after the (?:decimal|point))");
    std::smatch places;
    if (!std::regex_search(sentence, kExactness) || !std::regex_search(sentence, places, kPlaces)) {
        return 0;
    }
    std::string count = places.str(places[1].matched ? 1 : 2);
    for (std::size_t i = 0; i < std::size(kCountWords); ++i) {
        for (const std::string_view word : split_words(kCountWords[i])) {
            if (count == word || places.str().starts_with(std::string(word) + " ")) {
                count = std::to_string(i + 1);
            }
        }
    }
    return parse_integer(count).value_or(0) > 0 ? parse_real("1e-" + count).value_or(0) : 0;
}

}  // namespace

std::optional<StatedTolerance> stated_tolerance(std::string_view output_section,
                                                std::string_view other_sections) {
    const std::vector<std::string> sentences = plain_sentences(output_section);
    double written = 0;
    double by_places = 0;
    for (const std::string& sentence : sentences) {
        if (takes_any_answer(sentence)) return std::nullopt;
        if (speaks_of_error(sentence)) written = std::max(written, written_error(sentence));
        by_places = std::max(by_places, error_by_places(sentence));
    }
    if (written == 0 && by_places == 0) return std::nullopt;
    // A story says "any of them" about many things.
    static const std::regex kAboutOutput("출력|정답|print|output|accept");
    for (const std::string& sentence : plain_sentences(other_sections)) {
        if (std::regex_search(sentence, kAboutOutput) && takes_any_answer(sentence)) {
            return std::nullopt;
        }
    }
    if (written == 0) return StatedTolerance{by_places, true};
    const std::string text = join(sentences, "");
    const bool is_absolute = contains(text, "절대") || contains(text, "absolute");
    return StatedTolerance{written, is_absolute != speaks_of_relative(text)};
}

}  // namespace judge

#include "base/text.h"
#include "base/unicode.h"
#include "statement/regex.h"
#include "statement/statement.h"

namespace judge::statement {
namespace {

struct Heading {
    LazyRE2 pattern;
    std::string Statement::*section;  // null for one that says nothing of the input
};

const Heading headings[] = {
    {{"(?i)문제|problem|description"}, &Statement::description},
    {{"(?i)입력( 형식)?|input( format)?"}, &Statement::input},
    {{"(?i)제한( ?사항)?|제약 ?조건|constraints|limits"}, &Statement::limits},
    {{"(?i)출력( 형식)?|힌트|노트|output( format)?|hints?|notes?"}, &Statement::output},
    {{R"((?i)(예제 출력|sample output)( \d+)?\s*(복사|copy)?|서브태스크.{0,20}|출처|알고리즘 분류)"},
     nullptr},
};

}  // namespace

Statement from_pasted_text(std::string_view text) {
    static const RE2 kSample(R"((?i)(예제 입력|sample input)( \d+)?\s*(복사|copy)?)");
    Statement statement{.is_pasted = true};
    std::string preamble;
    std::string ignored;
    std::string* section = &preamble;
    bool has_input_heading = false;
    const std::string whole = composed(text);
    for (const std::string_view line : split_lines(whole)) {
        const auto* heading = std::ranges::find_if(headings, [&](const Heading& one) {
            return RE2::FullMatch(piece(trim(line)), *one.pattern);
        });
        const bool is_in_sample =
            !statement.samples.empty() && section == &statement.samples.back();
        if (RE2::FullMatch(piece(trim(line)), kSample)) {
            section = &statement.samples.emplace_back();
        } else if (heading != std::end(headings) &&
                   !(is_in_sample && heading->section != nullptr)) {
            section = heading->section == nullptr ? &ignored : &(statement.*heading->section);
            has_input_heading |= section == &statement.input;
        } else if (!is_in_sample || !section->empty() || !line.empty()) {
            section->append(line).append("\n");
        }
    }
    if (!has_input_heading) statement.input = preamble;
    if (has_input_heading && statement.description.empty()) statement.description = preamble;
    return statement;
}

}  // namespace judge::statement

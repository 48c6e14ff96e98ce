#include "report/words.h"

namespace judge {

std::span<const Wording> statement_wording() {
    static constexpr Wording kTable[] = {
        {"option.statement", "draft from this saved page or pasted statement; - is standard input",
         "저장한 문제 페이지나 붙여 넣은 본문으로 초안을 작성. -는 표준 입력"},
        {"statement.blank_for_sentence", "unread sentence {0}: say it here, or delete this line",
         "읽지 못한 문장 {0}: 여기에 조건을 적거나 이 줄을 지우세요"},
        {"statement.blank_for_check", "check the draft, then delete this line",
         "초안을 확인한 뒤 이 줄을 지우세요"},
        {"statement.gaps", "The draft is not whole:", "초안에 빈 곳이 있습니다:"},
        {"statement.unread", "These sentences may constrain the input, and were not read:",
         "입력의 조건일 수 있는데 읽지 못한 문장입니다:"},
        {"statement.sentence", "  {0}. {1}", "  {0}. {1}"},
        {"statement.unbounded", "no bounds were found for {0}", "{0}의 범위를 찾지 못했습니다"},
        {"statement.no_alphabet", "the letters of {0} were not found",
         "{0}에 들어갈 수 있는 문자를 찾지 못했습니다"},
        {"statement.no_length", "no length was found for {0}", "{0}의 길이를 찾지 못했습니다"},
        {"statement.letters_differ",
         "in the samples, no letter of {0} comes twice, which may be a rule",
         "예제에서 {0}에는 같은 글자가 두 번 나오지 않습니다. 문제의 조건일 수 있습니다"},
        {"statement.drawn_from",
         "in the samples, each word of {0} is one of {1}; a spec cannot say that",
         "예제에서 {0}의 단어는 모두 {1}에 있습니다. 이 조건은 명세로 적을 수 없습니다"},
        {"statement.rejects_sample", "it rejects sample {0}: {1}",
         "{0}번 예제가 초안에 맞지 않습니다: {1}"},
        {"statement.format_from_samples",
         "the statement's lines do not match the samples, so the format is from the samples alone",
         "본문의 설명을 예제와 맞추지 못해, 입력 형식은 예제만 보고 정했습니다"},
        {"statement.lost_exponent",
         "a number such as 109 may be 10^9, since a browser copies it so; a saved page keeps "
         "exponents",
         "109 같은 수는 10^9일 수 있습니다. 브라우저에서 복사하면 지수가 사라지니 페이지를 "
         "저장해서 쓰세요"},
        {"statement.no_format", "no format was found that fits the samples",
         "예제에 맞는 입력 형식을 찾지 못했습니다"},
        {"statement.too_long", "the statement is longer than {0} KB", "본문이 {0} KB보다 깁니다"},
        {"statement.no_draft", "{0}: nothing can be drafted: {1}",
         "{0}: 초안을 만들 수 없습니다: {1}"},
        {"statement.no_samples",
         "{0} has no sample, and the problem has none; paste the statement with its samples, or "
         "save the page",
         "{0}에도 문제 폴더에도 예제가 없습니다. 예제까지 붙여 넣거나 페이지를 저장해서 쓰세요"},
        {"statement.other_problem", "{0} is the page of problem {1}, not of {2}",
         "{0} 파일은 {2}번이 아니라 {1}번 문제의 페이지입니다"},
        {"statement.kept", "{0} exists, and was left as it is",
         "{0} 파일이 이미 있어 그대로 두었습니다"},
        {"statement.imported", "{0}: input.spec was drafted from the statement; compare the two",
         "{0}: 문제 본문을 읽고 input.spec 초안을 만들었습니다. 본문과 비교해 보세요"},
        {"statement.written", "wrote {0}; once it agrees with the statement, delete its first line",
         "{0}에 초안을 저장했습니다. 본문과 맞는지 확인한 뒤 첫 줄을 지우세요"},
        {"statement.unfinished",
         "wrote {0}; it cannot be used until each ? is filled in or deleted",
         "{0}에 초안을 저장했습니다. ? 자리를 모두 채우거나 지워야 쓸 수 있습니다"},
        {"statement.only_printed",
         "there is no problem {0} here, so nothing was written; --spec FILE takes a saved copy",
         "{0} 문제의 폴더가 없어 저장하지 않았습니다. 파일로 저장하면 --spec FILE 옵션으로 쓸 수 "
         "있습니다"},
        {"statement.in_use",
         "inputs come from a spec that was drafted from the statement; to see it: judge spec {0:q} "
         "--statement {1} --print",
         "문제 본문을 읽고 만든 명세 초안으로 입력을 만듭니다. 초안 보기: judge spec {0:q} "
         "--statement {1} --print"},
        {"statement.not_whole",
         "the page's statement gave no whole input spec; to see the draft and finish it: judge "
         "spec {0:q} --statement {1} --print",
         "문제 본문만으로는 입력 명세를 완성하지 못했습니다. 초안을 보고 마저 채우세요: judge spec "
         "{0:q} --statement {1} --print"},
        {"statement.from_draft",
         "this input comes from a spec that was drafted from the statement; check that the "
         "statement allows it. The spec:{0}",
         "이 입력은 문제 본문을 읽고 만든 명세 초안에서 나왔습니다. 문제의 조건에 맞는 입력인지 "
         "확인하세요. 명세:{0}"},
        {"statement.spec_line", "\n    {0}{1}", "\n    {0}{1}"},
        {"statement.suspect_draft",
         "{0}. The spec was drafted from the statement, and likely allows inputs that the problem "
         "does not. The spec:{1}",
         "{0}. 문제 본문을 읽고 만든 명세 초안이 문제의 조건에 어긋나는 입력을 허용하는 것 "
         "같습니다. 명세:{1}"},
    };
    return kTable;
}

}  // namespace judge

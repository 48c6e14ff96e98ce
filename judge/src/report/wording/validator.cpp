#include "report/words.h"

namespace judge {

std::span<const Wording> validator_wording() {
    static constexpr Wording kTable[] = {
        {"validator.at_line", "line {0}: {1}", "{0}번째 줄: {1}"},
        {"validator.not_integer", "{0} is not a plainly written integer",
         "{0}: 올바른 정수 표기가 아닙니다"},
        {"validator.not_real", "{0} is not a number in the form asked for",
         "{0}: 요구된 형식의 실수가 아닙니다"},
        {"validator.out_of_range", "{0} is outside {1}", "{0}: 범위 {1} 밖입니다"},
        {"validator.no_match", "{0} does not match {1}", "{0}: {1} 패턴에 맞지 않습니다"},
        {"validator.expected", "expected {0}, found {1}", "기대한 것: {0}, 실제: {1}"},
        {"validator.a_value", "a value", "값"},
        {"validator.a_space", "a space", "공백"},
        {"validator.a_newline", "the end of the line", "줄의 끝"},
        {"validator.the_end", "the end of the input", "입력의 끝"},
        {"validator.end_unread", "it ended without calling inf.readEof()",
         "inf.readEof()를 호출하지 않고 끝났습니다"},
        {"validator.bad_pattern", "its pattern {0} is malformed",
         "패턴 {0}의 형식이 잘못되었습니다"},
        {"validator.bad_count", "it asked for {0} values", "값을 {0}개 읽으려고 했습니다"},
        {"validator.drafted", "Drafted from what {0} reads. It may check more than this says.",
         "{0}의 읽기 코드에서 만든 초안입니다. 밸리데이터는 여기에 없는 조건도 검사할 수 "
         "있습니다."},
        {"validator.draft_written",
         "wrote {0}; compare it with the statement, then check it with judge spec {1:q}",
         "{0} 파일을 만들었습니다. 문제 설명과 비교한 뒤 judge spec {1:q} 명령으로 확인하세요"},
        {"validator.nothing_drawn",
         "no input was found that {0} accepts; add a sample, an input.spec or a generator",
         "{0}: 이 밸리데이터가 받아들이는 입력을 찾지 못했습니다. 예제나 input.spec, 제너레이터를 "
         "추가하세요"},
        {"validator.no_stand_in",
         "no inputs are made from {0}: it does not compile against the judge's stand-in for "
         "testlib.h; add an input.spec or a generator",
         "{0}에서는 입력을 만들지 못합니다. judge의 testlib.h 대체 헤더로 컴파일되지 않습니다. "
         "input.spec이나 제너레이터를 추가하세요"},
    };
    return kTable;
}

}  // namespace judge

#include "report/words.h"

namespace judge {

std::span<const Wording> compare_wording() {
    static constexpr Wording kTable[] = {
        {"compare.differs", "line {0}, column {1}: expected {2}, got {3}",
         "{0}번째 줄, {1}번째 글자: 정답은 {2}, 출력은 {3}"},
        {"compare.end", "the end of the output", "(끝)"},
        {"compare.space", "a space", "(공백)"},
        {"compare.tab", "a tab", "(탭)"},
        {"compare.newline", "a newline", "(줄바꿈)"},
        {"compare.space_for_newline",
         "line {0} has a space where the answer has a newline, or the reverse; BOJ accepts that",
         "{0}번째 줄에서 공백과 줄바꿈이 정답과 반대입니다. BOJ에서는 그래도 정답으로 인정합니다"},
        {"compare.padded_line",
         "line {0} ends in two or more spaces, and the sample's does not; BOJ says PE unless the "
         "sample lost them when it was copied",
         "{0}번째 줄 끝에 예제에는 없는 공백이 두 개 이상 있습니다. 예제를 복사할 때 공백이 빠진 "
         "것이 아니라면 BOJ에서는 '출력 형식이 잘못되었습니다'를 받습니다"},
        {"compare.more_padding",
         "the line ends in {0} more spaces than the answer's, and BOJ allows only one",
         "줄 끝의 공백이 정답보다 {0}개 많습니다. BOJ는 한 개 차이까지만 봐줍니다"},
        {"compare.less_padding",
         "the line ends in {0} fewer spaces than the answer's, and BOJ allows only one",
         "줄 끝의 공백이 정답보다 {0}개 적습니다. BOJ는 한 개 차이까지만 봐줍니다"},
    };
    return kTable;
}

}  // namespace judge

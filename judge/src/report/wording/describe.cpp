#include "report/words.h"

namespace judge {

std::span<const Wording> describe_wording() {
    static constexpr Wording kTable[] = {
        {"describe.and", "{0}, {1}", "{0}, {1}"},
        {"describe.one", "{0} = {1}", "{0} = {1}"},
        {"describe.every", "every {0} is {1}", "{0} 값은 모두 {1}"},
        {"describe.run", "{0} runs {1}, {2} … {3}", "{0} 값은 차례로 {1}, {2} … {3}"},
        {"describe.between", "each {0} is from {1} to {2}", "{0} 값은 {1} 이상 {2} 이하"},
        {"describe.repeated", "{0} is \"{1}\" × {2}", "{0} = \"{1}\" × {2}"},
        {"describe.one_letter", "every {0} is all \"{1}\"", "{0}의 글자는 모두 \"{1}\""},
        {"describe.length", "{0} has {1} characters", "{0}의 길이는 {1}"},
        {"describe.lengths", "each {0} has up to {1} characters", "{0}의 길이는 최대 {1}"},
        {"label.in_short", "in short", "입력 요약"},
    };
    return kTable;
}

}  // namespace judge

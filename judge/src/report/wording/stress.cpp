#include "report/words.h"

namespace judge {

std::span<const Wording> stress_wording() {
    static constexpr Wording kTable[] = {
        {"stress.against", "against {0}", "정답 코드: {0}"},
        {"stress.by_interactor", "judged by the interactor", "인터랙터로 판정"},
        {"stress.alone", "no reference: only crashes, overruns and sanitizer errors can be found",
         "정답 코드 없음: 런타임 에러, 제한 초과, 새니타이저 오류만 찾습니다"},
        {"stress.found", "found after {0} input{0:s}, in {1} s",
         "{1}초 만에 찾음 (입력 {0}개 시도)"},
        {"stress.none", "no counterexample in {0} input{0:s} ({1} s)",
         "입력 {0}개에서 반례 없음 ({1}초)"},
        {"stress.none_at_all", "no counterexample in all {0} inputs ({1} s)",
         "가능한 입력 {0}개 전부에서 반례 없음 ({1}초)"},
        {"stress.none_compared", "{0}, but no answer was compared",
         "{0}. 다만 답은 비교하지 않았습니다"},
        {"stress.some_compared", "{0}; the answers to {1} were compared",
         "{0}. 답은 {1}개만 비교했습니다"},
        {"stress.long", "--save writes the whole input to a file",
         "--save를 붙이면 입력 전체를 파일로 저장합니다"},
        {"stress.saved", "kept as the fixed case {0}", "예제로 저장했습니다: {0}"},
        {"stress.saved_alone", "kept as the fixed case {0}; write its answer beside it, as .out",
         "예제로 저장했습니다: {0}. 정답은 같은 이름의 .out 파일에 적으세요"},
        {"stress.sanitizer_found", "it did not crash here, but may on BOJ: {0}",
         "여기서는 끝까지 실행됐지만 BOJ에서는 런타임 에러가 날 수 있습니다: {0}"},
        {"stress.checker_failed", "{0} (on an input that starts: {1})", "{0} (입력의 앞부분: {1})"},
        {"stress.exhaustive_needs_spec",
         "--exhaustive needs an input.spec; judge spec {0:q} drafts one",
         "--exhaustive에는 input.spec이 필요합니다. judge spec {0:q} 명령으로 초안을 만드세요"},
        {"stress.too_many_inputs",
         "{0} allows more than {1} inputs, or they cannot be counted; leave out --exhaustive",
         "{0}에 맞는 입력이 {1}개를 넘거나 셀 수 없습니다. --exhaustive 없이 실행하세요"},
        {"progress.trials", "searching: {0} inputs tried", "반례 찾는 중: 입력 {0}개"},
        {"progress.trials_of", "searching: {0} of {1} inputs tried",
         "반례 찾는 중: 입력 {1}개 중 {0}개"},
        {"progress.reviewing", "none found; checking what was covered",
         "반례 없음, 실행된 범위 확인 중"},
        {"stress.never_reached", "no traced input reached these lines of {0}: {1}",
         "추적한 입력에서 한 번도 실행되지 않은 {0}의 줄: {1}"},
        {"stress.right_by_luck",
         "the answer was right here, but may not be on BOJ: {0} (input: {1})",
         "여기서는 답이 맞았지만 BOJ에서는 틀릴 수 있습니다: {0} (입력: {1})"},
        {"stress.aimed_at_table",
         "this input was built against unordered_map's hashing, and BOJ's tests may have none like "
         "it; map has no such worst case",
         "unordered_map의 해시를 노려 만든 입력이라 BOJ 데이터에는 없을 수도 있습니다. map에는 "
         "이런 최악의 경우가 없습니다"},
        {"stress.aimed_at_hash",
         "this input was built against a hash with the code's own constants, and BOJ's tests may "
         "have none like it",
         "코드에 있는 상수로 해시 충돌을 노려 만든 입력이라 BOJ 데이터에는 없을 수도 있습니다"},
        {"stress.slowest",
         "{0}: {1} ms, {2}% of the time limit. No input took more than {3}% of the memory limit",
         "{0}: {1} ms, 시간 제한의 {2}%. 메모리는 어느 입력에서도 제한의 {3}% 이하입니다"},
        {"progress.shrinking", "found one; shrinking it", "반례를 찾아 줄이는 중"},
        {"stress.time_went", "{0} took {1}% of the search's time",
         "반례를 찾는 시간의 {1}%가 {0} 실행에 들었습니다"},
        {"stress.nothing_tried",
         "no valid input could be generated in the time ({0} tried); check the spec and the "
         "validator in {1}",
         "시간 안에 조건에 맞는 입력을 하나도 만들지 못했습니다({0}번 시도). {1}의 입력 명세와 "
         "밸리데이터를 확인하세요"},
    };
    return kTable;
}

}  // namespace judge

#include "report/words.h"

namespace judge {

std::span<const Wording> stress_wording() {
    static constexpr Wording kTable[] = {
        {"about.stress", "search for a counterexample, and shrink it", "반례를 찾아 작게 줄입니다"},
        {"help.stress",
         "Usage: judge stress [ID] [OPTIONS]\n\nTries generated inputs, small ones first, until "
         "the solution fails; then shrinks that input.\nWith no reference it hunts for crashes, "
         "overruns and sanitizer errors.\n\n  --source FILE    test this file instead of the "
         "problem's own\n  --language ID    as this language, such as c++20 or pypy3\n  --against "
         "FILE   take this solution as the reference\n  --seconds S      how long to search "
         "(default: 10; with --exhaustive, no limit)\n  --seed N         repeat a search\n  "
         "--exhaustive     try every valid input\n  --save           keep the counterexample as a "
         "fixed case\n  -j, --jobs N     trials at a time (default: all cores)\n  --json FILE      "
         "write a JSON report; - is standard output",
         "사용법: judge stress [ID] [옵션]\n\n작은 입력부터 만들어 넣어 보며 반례를 찾고, 찾으면 "
         "작게 줄입니다.\n정답 코드가 없으면 런타임 에러, 제한 초과, 새니타이저 오류를 "
         "찾습니다.\n\n  --source FILE    문제 폴더의 코드 대신 이 파일을 채점\n  --language ID    "
         "이 언어로 채점 (예: c++20, pypy3)\n  --against FILE   이 파일을 정답 코드로 사용\n  "
         "--seconds S      찾는 시간 (기본값: 10초, --exhaustive에서는 제한 없음)\n  --seed N      "
         "   시드 (같은 값이면 같은 순서로 찾음)\n  --exhaustive     가능한 입력을 모두 넣어 "
         "보기\n  --save           반례를 예제로 저장\n  -j, --jobs N     동시에 넣어 볼 입력 수 "
         "(기본값: 모든 코어)\n  --json FILE      JSON 보고서를 저장 (-는 표준 출력)"},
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
         "--exhaustive needs an input.spec; judge spec {0} drafts one",
         "--exhaustive에는 input.spec이 필요합니다. judge spec {0} 명령으로 초안을 만드세요"},
        {"stress.too_many_inputs",
         "{0} allows more than {1} inputs, or they cannot be counted; leave out --exhaustive",
         "{0}에 맞는 입력이 {1}개를 넘거나 셀 수 없습니다. --exhaustive 없이 실행하세요"},
        {"progress.trials", "searching: {0} inputs tried", "반례 찾는 중: 입력 {0}개"},
        {"progress.trials_of", "searching: {0} of {1} inputs tried",
         "반례 찾는 중: 입력 {1}개 중 {0}개"},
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

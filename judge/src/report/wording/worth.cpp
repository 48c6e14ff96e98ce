#include "report/words.h"

namespace judge {

std::span<const Wording> worth_wording() {
    static constexpr Wording kTable[] = {
        {"strength.samples", "samples only", "예제만 확인"},
        {"strength.secret", "{0} fixed, with the contest's own tests", "대회 데이터 포함 {0}개"},
        {"strength.none_compared", "{0} fixed + {1} generated, whose answers were not compared",
         "예제 {0}개 + 생성 {1}개(생성 케이스는 답을 비교하지 않음)"},
        {"strength.some_compared", "{0} fixed + {1} generated ({2} not compared)",
         "예제 {0}개 + 생성 {1}개({2}개는 답을 비교하지 않음)"},
        {"strength.all", "all {0} inputs", "가능한 입력 {0}개 전부"},
        {"strength.generated", "{0} fixed + {1} generated", "예제 {0}개 + 생성 {1}개"},
        {"strength.chosen", "only {0} chosen case{0:s}", "고른 케이스 {0}개만"},
        {"strength.trials", "{0} input{0:s}", "입력 {0}개"},
        {"worth.needs_checker",
         "on {0} input{0:s} the output differs from the expected answer, and this problem has many "
         "right ones. Only a checker can tell: write a checker.cpp among its tests, then run {1}",
         "입력 {0}개에서 출력이 정답 코드와 다른데, 정답이 여러 개인 문제라 체커 없이는 맞는지 알 "
         "수 없습니다. 테스트 폴더에 checker.cpp를 만든 뒤 다음 명령을 실행하세요: {1}"},
        {"worth.nothing_compared",
         "no answer was compared; add a .in and .out pair, or a reference.cpp, to the problem's "
         "tests",
         "답을 하나도 비교하지 못했습니다. 테스트 폴더에 .in/.out 한 쌍이나 reference.cpp를 "
         "넣으세요"},
        {"worth.samples",
         "passing {0} sample{0:s} proves little: BOJ also tries edge cases and the largest inputs. "
         "With an input spec, so does this judge",
         "예제 {0}개만 맞은 것으로는 안심할 수 없습니다. BOJ는 경계값과 최대 크기 입력도 넣어 "
         "봅니다. 입력 명세를 만들면 여기서도 넣어 볼 수 있습니다"},
        {"worth.skipped", "the generated cases were left out, and the samples alone prove little",
         "생성 케이스는 건너뛰었습니다. 예제만으로는 안심할 수 없습니다"},
        {"worth.chosen", "the other cases were left out", "나머지 케이스는 채점하지 않았습니다"},
        {"worth.no_reference",
         "with no reference, generated inputs can show a crash or an overrun, but no wrong answer. "
         "Any solution that you trust will do as FILE",
         "정답 코드가 없어 런타임 에러와 제한 초과만 확인했고, 틀린 답은 찾을 수 없습니다. 믿을 "
         "만한 정답 코드를 FILE 자리에 넣으세요"},
        {"worth.itself",
         "the reference is this very solution, so no answer could differ. Give another solution as "
         "FILE",
         "정답 코드가 내 코드와 똑같아서 답이 다를 수가 없습니다. 다른 정답 코드를 FILE 자리에 "
         "넣으세요"},
        {"worth.unanswered",
         "the brute force did not finish {0} input{0:s}, where a wrong answer would go unseen. "
         "Give a fast solution that you trust as FILE",
         "입력 {0}개는 완전 탐색 코드가 끝내지 못해 답을 비교하지 못했습니다. 빠른 정답 코드를 "
         "FILE 자리에 넣으세요"},
        {"worth.thin", "only {0} different input{0:s} could be tried, too few to mean anything",
         "서로 다른 입력을 {0}개밖에 넣어 보지 못해 반례가 없다고 보기 어렵습니다"},
        {"worth.repeated",
         "the inputs repeat, with only {0} different one{0:s}: either few are valid, or a "
         "generator does not use its seed",
         "같은 입력이 반복되어 서로 다른 입력은 {0}개뿐입니다. 가능한 입력이 적거나, "
         "제너레이터가 시드를 쓰지 않는 것입니다"},
        {"worth.dropped",
         "{0} more were dropped: the validator rejected them or gave nothing new, or the spec "
         "could not be met",
         "밸리데이터가 거부했거나, 중복되거나, 입력 명세를 맞추지 못해 버린 입력이 {0}개입니다"},
        {"worth.not_full_size",
         "no input came near the largest that the spec allows, so an overrun or an overflow could "
         "go unseen",
         "최대 크기에 가까운 입력을 넣어 보지 못했습니다. 시간 초과나 오버플로를 놓쳤을 수 "
         "있습니다"},
        {"worth.not_drawn_in_full",
         "no input was found near the largest that the validator allows, so an overrun or an "
         "overflow could go unseen",
         "밸리데이터가 허용하는 최대 크기에 가까운 입력을 만들지 못했습니다. 시간 초과나 "
         "오버플로를 놓쳤을 수 있습니다"},
        {"worth.size_unknown",
         "the inputs were all small, and with no input spec nothing says how large BOJ's are",
         "작은 입력만 넣어 봤습니다. 입력 명세가 없어 BOJ의 입력이 얼마나 큰지 알 수 없습니다"},
        {"worth.checker",
         "the checker also accepts an empty output, and nonsense. Mend it, or the protocol in "
         "problem.json",
         "체커가 빈 출력과 엉뚱한 출력도 통과시킵니다. 체커나 problem.json의 protocol을 "
         "확인하세요"},
        {"worth.globals",
         "its global arrays alone are larger than the memory limit. Here only the part that is "
         "touched counts, but BOJ has been seen to count them whole: make them smaller",
         "전역 배열의 크기만으로 메모리 제한을 넘습니다. 여기서는 실제로 쓴 부분만 세지만 BOJ는 "
         "배열 전체를 센 사례가 있으니 크기를 줄이세요"},
        {"worth.undefined",
         "on one input it was right only by luck, which BOJ's build may not have: mend what the "
         "diagnosis names",
         "한 입력에서는 운 좋게 맞았을 뿐이라 BOJ에서는 틀릴 수 있습니다. 진단에 나온 부분을 "
         "고치세요"},
        {"worth.estimate",
         "by an estimate of its time on BOJ, it may well be past the time limit: make it faster",
         "BOJ에서 걸릴 시간을 추정해 보면 시간 제한을 넘길 수 있습니다. 더 빠르게 고치세요"},
        {"worth.limits", "the limits are assumed; the problem's page has the real ones",
         "시간·메모리 제한을 몰라 기본값으로 채점했습니다. 문제 페이지에서 확인하세요"},
        {"worth.time_bonus",
         "it passes only by this language's time bonus, which is assumed. If the page says 추가 "
         "시간 없음: {0}; if not: {1}",
         "언어별 추가 시간 덕분에 통과했는데, 이 문제에 추가 시간이 있는지는 모릅니다. 문제에 "
         "'추가 시간 없음'이 있으면 {0}, 없으면 {1}"},
        {"worth.memory_bonus",
         "it passes only by this language's memory bonus, which is assumed. If the page says 추가 "
         "메모리 없음: {0}; if not: {1}",
         "언어별 추가 메모리 덕분에 통과했는데, 이 문제에 추가 메모리가 있는지는 모릅니다. 문제에 "
         "'추가 메모리 없음'이 있으면 {0}, 없으면 {1}"},
        {"worth.interactive",
         "this problem may be interactive, and then its samples prove nothing. If the page says "
         "인터랙티브: {0}; if not: {1}",
         "인터랙티브 문제일 수 있습니다. 그렇다면 예제로는 채점할 수 없습니다. 문제에 '인터랙티브' "
         "표시가 있으면 {0}, 없으면 {1}"},
        {"label.weak", "weak", "주의"},
        {"label.next", "next", "다음 단계"},
        {"show.weak", "{0} (weak; next: {1})", "{0} (검증 부족. 다음 단계: {1})"},
        {"show.weak_passes", "{0} of the passes proved little; to see why, judge one alone: {1}",
         "통과한 문제 중 {0}개는 검증이 부족합니다. 하나씩 채점하면 이유를 볼 수 있습니다: {1}"},
    };
    return kTable;
}

}  // namespace judge

#include "report/words.h"

namespace judge {

std::span<const Wording> audit_wording() {
    static constexpr Wording kTable[] = {
        {"progress.auditing", "[{0}/{1}] {2}: auditing", "[{0}/{1}] {2}: 검사 중"},
        {"audit.nothing", "nothing to audit", "검사할 항목 없음"},
        {"audit.valid", "{0} valid fixed input{0:s}", "예제 입력 {0}개가 모두 조건에 맞습니다"},
        {"audit.invalid", "{0} is not a valid input: {1}",
         "{0} 파일이 입력 조건에 맞지 않습니다: {1}"},
        {"audit.no_answer", "{0} has no answer beside it", "{0}에 짝이 되는 정답 파일이 없습니다"},
        {"audit.agrees", "{0} agrees on {1} case{1:s}", "{0}의 답이 케이스 {1}개에서 일치합니다"},
        {"audit.never_agrees", "{0} finished no case",
         "{0} 코드가 끝까지 실행된 케이스가 하나도 없습니다"},
        {"audit.against_answer", "{0} disagrees with the fixed answer of {1}: {2}",
         "{1} 예제에서 {0}의 출력이 정답과 다릅니다: {2}"},
        {"audit.against_reference", "{0} disagrees with the reference on {1}: {2}",
         "{1} 케이스에서 {0}의 출력이 정답 코드와 다릅니다: {2}"},
        {"audit.exhaustive", "every valid input is a case", "가능한 입력을 모두 테스트합니다"},
        {"audit.full_size", "{0} reaches {1}% of full size", "{0} 케이스는 최대 크기의 {1}%입니다"},
        {"audit.too_small",
         "no generated case comes near the spec's full size: the largest reaches {0}%; loosen the "
         "validator, or add a gen.cpp",
         "생성 케이스가 너무 작습니다. 가장 큰 케이스도 명세가 허용하는 최대 크기의 {0}%입니다. "
         "밸리데이터의 조건을 완화하거나 gen.cpp를 추가하세요"},
        {"audit.unnamed",
         "{0} names no verdict; start its name with wa-, tle-, mle-, re-, pe-, ole-, ce- or "
         "rejected-",
         "{0}: 파일 이름에 판정이 없습니다. 이름 앞에 wa-, tle-, mle-, re-, pe-, ole-, ce-, "
         "rejected- 중 하나를 붙이세요"},
        {"audit.refused", "{0} gets CE", "{0}: CE"},
        {"audit.does_not_compile", "{0} does not compile: {1}",
         "{0}에서 컴파일 에러가 났습니다: {1}"},
        {"audit.caught", "{0} gets {1} on {2}", "{0}: {2}에서 {1}"},
        {"audit.not_caught",
         "{0} is rejected by no case; judge stress with --source and --save can add one",
         "{0} 코드를 잡아내는 케이스가 없습니다. judge stress에 --source와 --save를 붙여 반례를 "
         "추가하세요"},
        {"audit.other_verdict", "{0} gets {1} on {2}, not {3}",
         "{0}: {2}에서 {1} (파일 이름대로라면 {3})"},
        {"audit.not_mutated", "no faults were planted in {0}: that is done in C and C++ only",
         "{0}에는 버그를 심지 않았습니다. C와 C++만 지원합니다"},
        {"audit.red_solution", "{0} must pass before faults are planted in it; see judge run {1:q}",
         "버그를 심으려면 먼저 {0} 코드가 통과해야 합니다. judge run {1:q} 명령으로 확인하세요"},
        {"audit.score", "{0} of {1} planted faults were caught ({2}%)",
         "심은 버그 {1}개 중 {0}개를 잡았습니다({2}%)"},
        {"audit.no_mutants", "no fault could be planted", "버그를 심을 만한 곳이 없습니다"},
        {"audit.aside", "{0} more did not compile, or made the same program",
         "컴파일이 안 되거나 같은 프로그램이 나온 {0}개는 제외"},
        {"audit.survivor", "{0}:{1}: {2} → {3}", "{0}:{1}: {2} → {3}"},
        {"audit.offer", "--save keeps this as a fixed case",
         "--save를 붙이면 이 반례를 예제로 저장합니다"},
        {"label.survivor", "survivor", "못 잡음"},
        {"label.killed_by", "killed by", "반례"},
    };
    return kTable;
}

}  // namespace judge

#include "report/words.h"

namespace judge {

std::span<const Wording> browsing_wording() {
    static constexpr Wording kTable[] = {
        {"list.id", "ID", "번호"},
        {"list.title", "Title", "제목"},
        {"list.tier", "Tier", "티어"},
        {"list.limits", "Limits", "제한"},
        {"list.tests", "Tests", "테스트"},
        {"list.unsupported", "unsupported", "지원하지 않음"},
        {"list.no_interactor", "no interactor", "인터랙터 없음"},
        {"list.untested", "untested", "테스트 없음"},
        {"list.fixed", "{0} fixed only", "예제 {0}개만"},
        {"list.not_compared", "{0} fixed + generated (not compared)",
         "예제 {0}개 + 생성 (정답 비교 안 함)"},
        {"list.no_match", "no problem matches \"{0}\"", "\"{0}\" 검색 결과가 없습니다"},
        {"index.current", "{0} is up to date", "{0} 파일은 최신 상태입니다"},
        {"index.stale", "{0} is out of date; run judge index",
         "{0} 파일이 최신 상태가 아닙니다. judge index를 실행하세요"},
        {"index.not_ours",
         "{0} was not written by judge index, so it is left alone; move it away first",
         "{0} 파일은 judge index로 만든 것이 아니어서 덮어쓰지 않았습니다. 먼저 다른 곳으로 "
         "옮기세요"},
        {"index.written", "Wrote {0}, with {1} problem{1:s}",
         "{0}에 {1}문제의 목록을 저장했습니다"},
        {"completion.which_shell", "name a shell: bash or zsh", "bash와 zsh 중 하나를 적으세요"},
        {"list.by_reference", "{0} fixed + generated (reference)",
         "예제 {0}개 + 생성 (정답 코드와 비교)"},
        {"list.by_brute", "{0} fixed + generated (brute)",
         "예제 {0}개 + 생성 (완전 탐색 코드와 비교)"},
        {"list.by_interactor", "{0} fixed + generated (interactor)",
         "예제 {0}개 + 생성 (인터랙터로 판정)"},
    };
    return kTable;
}

}  // namespace judge

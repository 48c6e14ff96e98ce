#include "report/words.h"

namespace judge {

std::span<const Wording> browsing_wording() {
    static constexpr Wording kTable[] = {
        {"about.list", "show problems, with their tier, limits and tests",
         "문제의 티어, 제한, 테스트를 보여 줍니다"},
        {"help.list",
         "Usage: judge list [WORD...]\n\nShows every problem, or those with each WORD in their id, "
         "title, tier or tags.\nA ? marks a limit that is only assumed.",
         "사용법: judge list [검색어...]\n\n문제 목록을 보여 줍니다. 검색어를 적으면 번호, 제목, "
         "티어, 태그에서 찾아\n검색어가 모두 들어 있는 문제만 보여 줍니다. ? 표시가 붙은 제한은 "
         "실제 값을 몰라 기본값을 쓴 것입니다."},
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
        {"about.index", "write problems/README.md, by tier and technique",
         "티어별, 태그별 문제 목록(problems/README.md)을 만듭니다"},
        {"help.index",
         "Usage: judge index [--check]\n\nWrites problems/README.md from each problem.json: the "
         "problems by tier, and by their tags.\n\n  --check  write nothing, and fail if it is out "
         "of date",
         "사용법: judge index [--check]\n\n"
         "각 문제의 problem.json을 읽어 problems/README.md에 티어별, 태그별 목록을 만듭니다.\n\n"
         "  --check  파일은 그대로 두고 확인만 (최신이 아니면 실패)"},
        {"index.current", "{0} is up to date", "{0} 파일은 최신 상태입니다"},
        {"index.stale", "{0} is out of date; run judge index",
         "{0} 파일이 최신 상태가 아닙니다. judge index를 실행하세요"},
        {"index.not_ours",
         "{0} was not written by judge index, so it is left alone; move it away first",
         "{0} 파일은 judge index로 만든 것이 아니어서 덮어쓰지 않았습니다. 먼저 다른 곳으로 "
         "옮기세요"},
        {"index.written", "Wrote {0}, with {1} problem{1:s}",
         "{0}에 {1}문제의 목록을 저장했습니다"},
        {"about.completion", "print Tab completion for bash or zsh",
         "bash, zsh용 Tab 자동 완성 스크립트를 출력합니다"},
        {"help.completion",
         "Usage: judge completion bash|zsh\n\nPrints a script that completes commands, options, "
         "problems, languages and cases. To use it:\n\n  source <(judge completion bash)    in "
         "~/.bashrc\n  source <(judge completion zsh)     in ~/.zshrc, after compinit\n\n  "
         "--candidates -- WORD...  what the script calls: list what the last word could become",
         "사용법: judge completion bash|zsh\n\n"
         "명령, 옵션, 문제, 언어, 케이스를 자동 완성하는 스크립트를 출력합니다.\n"
         "쓰는 셸에 맞춰 다음 줄을 추가하세요.\n\n"
         "  source <(judge completion bash)    ~/.bashrc에\n"
         "  source <(judge completion zsh)     ~/.zshrc의 compinit 뒤에\n\n"
         "  --candidates -- WORD...  마지막 단어의 완성 후보를 출력 (스크립트 내부용)"},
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

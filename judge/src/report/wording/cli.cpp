#include "report/words.h"

namespace judge {

std::span<const Wording> cli_wording() {
    static constexpr Wording kTable[] = {
        {"usage.error", "{0}; see judge {1} --help", "{0}. judge {1} --help를 참고하세요"},
        {"usage.unknown_command", "there is no command {0}; see judge --help",
         "{0} 명령은 없습니다. judge --help를 참고하세요"},
        {"usage.misspelt_command", "there is no command {0}; did you mean {1}?",
         "{0} 명령은 없습니다. 혹시 {1}인가요?"},
        {"usage.lang",
         "--lang takes en or ko, not \"{0}\"; --language chooses a programming language",
         "--lang에는 en이나 ko만 쓸 수 있습니다(입력한 값: \"{0}\"). 프로그래밍 언어는 "
         "--language로 고릅니다"},
        {"usage.unexpected", "{0} was not expected", "알 수 없는 인자입니다: {0}"},
        {"usage.bad_value", "an option lacks its value, or has a wrong one ({0})",
         "옵션의 값이 없거나 잘못되었습니다({0})"},
        {"usage.range", "{0} takes a number from {1} to {2}",
         "{0}에는 {1} 이상 {2} 이하의 수를 쓰세요"},
        {"usage.needs_id", "name a problem, or run this inside its folder",
         "문제 번호를 적거나 문제 폴더 안에서 실행하세요"},
        {"usage.one_problem", "{0} goes with one problem; name it, or run this inside its folder",
         "{0} 옵션은 한 문제에만 쓸 수 있습니다. 문제 번호를 적거나 문제 폴더 안에서 실행하세요"},
        {"usage.no_problems", "there are no problems in {0}; start one with judge new ID",
         "{0}에 문제가 없습니다. judge new ID로 시작하세요"},
        {"usage.no_companion", "cannot start {0}: {1}; in a checkout, make build builds it",
         "{0} 파일을 실행할 수 없습니다: {1}. 소스를 받아 쓰는 중이라면 make build로 빌드하세요"},
        {"help.judge",
         "Checks Baekjoon (BOJ) solutions: green means ready to paste, and red says why.\n\n"
         "Usage: judge COMMAND [OPTIONS]",
         "백준(BOJ) 코드를 미리 채점합니다. 통과하면 그대로 제출하면 되고, 틀리면 이유를 알려 "
         "줍니다.\n\n사용법: judge 명령 [옵션]"},
        {"help.common",
         "Options of every command:\n"
         "  --lang en|ko  the language of messages (default: by JUDGE_LANG or the locale)\n"
         "  -h, --help    what the command does\n"
         "  --version     the judge's version\n\n"
         "Exit status: 0 all passed, 1 something failed, 2 bad usage or a broken problem, 130 "
         "interrupted.",
         "공통 옵션:\n  --lang en|ko  메시지 언어 (기본값: JUDGE_LANG 또는 로캘)\n  -h, --help    "
         "명령 설명\n  --version     버전\n\n종료 코드: 0 모두 통과, 1 실패 있음, 2 잘못된 사용법 "
         "또는 채점 불가, 130 중단됨."},
        {"about.import", "bring in solutions and tests that you have elsewhere",
         "다른 곳에 있는 코드와 테스트를 가져옵니다"},
        {"about.listen", "receive problems from the Competitive Companion extension",
         "Competitive Companion 확장 프로그램에서 문제를 받습니다"},
        {"about.run", "judge solutions on their fixed and generated cases",
         "예제와 생성 케이스로 코드를 채점합니다"},
        {"help.run",
         "Usage: judge run [ID...] [OPTIONS]\n\nJudges the named problems: by default all, or the "
         "one whose folder you are in.\n\n  --source FILE    judge this file instead of the "
         "problem's own\n  --language ID    as this language, such as c++20 or pypy3\n  --case "
         "NAME      only this case; may be repeated\n  --samples        only the fixed cases\n  "
         "--all            judge every fixed case, even after a TLE\n  --sanitize       rerun "
         "passing C and C++ under the sanitizers too\n  --no-explain     do not shrink or diagnose "
         "a failure\n  --stderr         show what passing cases wrote to stderr\n  -v, --verbose   "
         " give every case a line\n  -j, --jobs N     cases at a time (default: all cores)\n  "
         "--changed REF    only the problems that differ from the git commit REF\n  --shard K/N    "
         "  only the K-th of N even parts; judge merge joins them\n  --json FILE      write a JSON "
         "report; - is standard output\n  --junit FILE     write a JUnit XML report",
         "사용법: judge run [ID...] [옵션]\n\n적은 문제를 채점합니다. 적지 않으면 모든 문제를, "
         "문제 폴더 안에서는 그 문제만 채점합니다.\n\n  --source FILE    문제 폴더의 코드 대신 이 "
         "파일을 채점\n  --language ID    이 언어로 채점 (예: c++20, pypy3)\n  --case NAME      이 "
         "케이스만 (여러 번 쓸 수 있음)\n  --samples        예제만\n  --all            시간 초과가 "
         "나도 예제를 끝까지 채점\n  --sanitize       통과한 C, C++ 코드도 새니타이저로 다시 "
         "실행\n  --no-explain     반례를 줄이거나 원인을 찾지 않음\n  --stderr         통과한 "
         "케이스의 표준 오류도 표시\n  -v, --verbose    모든 케이스를 한 줄씩 표시\n  -j, --jobs N "
         "    동시에 채점할 케이스 수 (기본값: 모든 코어)\n  --changed REF    git 커밋 REF와 "
         "달라진 문제만\n  --shard K/N      N등분한 것 중 K번째만 (judge merge로 합침)\n  --json "
         "FILE      JSON 보고서를 저장 (-는 표준 출력)\n  --junit FILE     JUnit XML 보고서를 "
         "저장"},
    };
    return kTable;
}

}  // namespace judge

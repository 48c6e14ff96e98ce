#include "report/words.h"

namespace judge {

std::span<const Wording> solving_wording() {
    static constexpr Wording kTable[] = {
        {"about.try", "run a debug build on a pasted input",
         "입력을 붙여 넣어 디버그 빌드로 실행해 봅니다"},
        {"help.try",
         "Usage: judge try [ID] [OPTIONS]\n\nRuns the solution on one input, pasted or piped, and "
         "shows its output and its stderr.\nC and C++ are built with -DLOCAL and the sanitizers. "
         "Nothing is compared or saved.\n\n  --input FILE   read the input from this file\n  "
         "--case NAME    use this fixed case's input\n  --source FILE  run this file instead of "
         "the problem's own\n  --language ID  as this language, such as c++20 or pypy3",
         "사용법: judge try [ID] [옵션]\n\n"
         "입력 하나를 붙여 넣거나 파이프로 주면, 코드를 실행해 출력과 표준 오류를 보여 줍니다.\n"
         "C, C++는 -DLOCAL과 새니타이저를 켜고 빌드합니다. 정답과 비교하지 않고 저장도 하지 "
         "않습니다.\n\n"
         "  --input FILE   이 파일을 입력으로 사용\n"
         "  --case NAME    이 예제의 입력을 사용\n"
         "  --source FILE  문제 폴더의 코드 대신 이 파일을 실행\n"
         "  --language ID  이 언어로 실행 (예: c++20, pypy3)"},
        {"try.ended", "ran to its end: {0}, {1}", "정상 종료: {0}, {1}"},
        {"try.ended_debug",
         "ran to its end: {0}, {1} (a debug build is slower and larger than BOJ's)",
         "정상 종료: {0}, {1} (디버그 빌드라 BOJ에서보다 느리고 메모리도 더 씁니다)"},
        {"try.no_such_case",
         "there is no fixed case \"{0}\"; pipe a generated one in with judge gen {1}",
         "\"{0}\" 예제가 없습니다. 생성 케이스라면 judge gen {1} 명령의 출력을 파이프로 넣으세요"},
        {"about.watch", "judge again at every save", "저장할 때마다 다시 채점합니다"},
        {"help.watch",
         "Usage: judge watch [ID] [OPTIONS]\n\nJudges a problem whenever its source or its tests "
         "are saved, fixed cases first, until Ctrl-C.\nWith no ID, it is the one whose folder you "
         "are in, or else whichever you save.\n\n  --source FILE  watch and judge this file "
         "instead of the problem's own\n  --language ID  as this language, such as c++20 or "
         "pypy3\n  --samples      only the fixed cases\n  --stderr       show what passing cases "
         "wrote to stderr\n  -j, --jobs N   cases at a time (default: all cores)",
         "사용법: judge watch [ID] [옵션]\n\n"
         "코드나 테스트를 저장할 때마다 예제부터 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.\n"
         "ID를 생략하면 현재 폴더의 문제를, 문제 폴더 밖에서는 방금 저장한 문제를 채점합니다.\n\n"
         "  --source FILE  문제 폴더의 코드 대신 이 파일을 저장할 때마다 채점\n"
         "  --language ID  이 언어로 채점 (예: c++20, pypy3)\n"
         "  --samples      예제만 채점\n"
         "  --stderr       통과한 케이스의 표준 오류도 표시\n"
         "  -j, --jobs N   동시에 채점할 케이스 수 (기본값: 모든 코어)"},
        {"watch.all", "Watching every problem. Save one to judge it; Ctrl-C stops.",
         "어느 문제든 저장하면 바로 채점합니다. 끝내려면 Ctrl-C를 누르세요."},
        {"watch.waiting", "waiting for a save; Ctrl-C stops",
         "저장하면 다시 채점합니다. 끝내려면 Ctrl-C"},
        {"watch.dropped", "dropped for a newer save", "파일이 또 바뀌어 하던 채점을 중단했습니다"},
        {"watch.fixed_passed", "{0} fixed case{0:s} passed; now the generated ones",
         "예제 {0}개 통과. 이어서 생성 케이스를 채점합니다"},
        {"about.copy", "judge, and put a green solution on the clipboard",
         "채점해서 통과하면 코드를 클립보드에 복사합니다"},
        {"help.copy",
         "Usage: judge copy [ID] [OPTIONS]\n\nJudges the solution, unless it was just green, then "
         "copies it and shows where to paste it.\nIn the copy, Java's class is named Main.\n\n  "
         "--source FILE  copy this file instead of the problem's own\n  --language ID  as this "
         "language, such as c++20 or pypy3\n  -f, --force    copy without judging\n  --print       "
         " write it to standard output, not to the clipboard\n  -j, --jobs N   cases at a time "
         "(default: all cores)",
         "사용법: judge copy [ID] [옵션]\n\n"
         "코드를 채점해서 통과하면 복사하고 제출할 곳을 알려 줍니다. 방금 통과한 코드는 바로 "
         "복사합니다.\n"
         "Java는 복사본의 클래스 이름을 Main으로 바꿉니다.\n\n"
         "  --source FILE  문제 폴더의 코드 대신 이 파일을 복사\n"
         "  --language ID  이 언어로 채점 (예: c++20, pypy3)\n"
         "  -f, --force    채점하지 않고 복사\n"
         "  --print        클립보드에 복사하지 않고 표준 출력으로 출력\n"
         "  -j, --jobs N   동시에 채점할 케이스 수 (기본값: 모든 코어)"},
        {"copy.forced", "Not judged, because of --force", "--force 옵션이 있어 채점을 건너뜁니다"},
        {"copy.just_green", "This source has just passed these tests",
         "방금 같은 테스트를 통과한 코드입니다"},
        {"copy.refused", "not copied, because it is not green; --force copies it anyway",
         "통과하지 못해 복사하지 않았습니다. 그래도 복사하려면 --force를 붙이세요"},
        {"copy.changed", "not copied: {0} or its tests were saved during the judging; try again",
         "채점 중에 {0} 파일이나 테스트가 바뀌어 복사하지 않았습니다. 다시 실행하세요"},
        {"copy.not_text", "not copied: {0} is not UTF-8, UTF-16 or CP949 text; save it as UTF-8",
         "{0} 파일의 인코딩이 UTF-8, UTF-16, CP949가 아니어서 복사하지 않았습니다. UTF-8로 "
         "저장하세요"},
        {"copy.copied", "Copied {0} {1}", "복사했습니다: {0} {1}"},
        {"copy.by", "with {0}", "({0} 사용)"},
        {"copy.by_tmux", "to {0}'s buffer, and to the clipboard if the terminal allows it (OSC 52)",
         "({0} 버퍼에 복사. 터미널이 OSC 52를 허용하면 클립보드에도 들어갑니다)"},
        {"copy.by_terminal",
         "through the terminal (OSC 52); if nothing pastes, install wl-clipboard or xclip, or use "
         "--print",
         "(터미널의 OSC 52 사용. 붙여 넣기가 안 되면 wl-clipboard나 xclip을 설치하거나 --print를 "
         "붙이세요)"},
        {"copy.no_clipboard", "not copied: {0}; --print writes it to standard output",
         "복사하지 못했습니다: {0}. --print를 붙이면 코드를 표준 출력으로 볼 수 있습니다"},
        {"copy.no_tool", "there is no terminal, and no desktop with wl-clipboard or xclip",
         "터미널에서 실행한 것이 아니고, wl-clipboard나 xclip도 쓸 수 없습니다"},
        {"copy.tool_failed", "{0} exited with {1} ({2})",
         "{0} 명령이 실패했습니다(종료 코드 {1}: {2})"},
        {"copy.renamed",
         "In the copy, the class is Main and has no package; your file is unchanged",
         "복사본은 클래스 이름을 Main으로 맞추고 package 선언을 뺐습니다. 원본 파일은 "
         "그대로입니다"},
        {"copy.submit", "Submit at {0} as {1}", "제출: {0} (언어: {1})"},
        {"copy.language", "Submit as {0}", "제출 언어: {0}"},
    };
    return kTable;
}

}  // namespace judge

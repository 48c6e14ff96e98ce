#include "report/words.h"

namespace judge {

std::span<const Wording> solving_wording() {
    static constexpr Wording kTable[] = {
        {"try.ended", "ran to its end: {0}, {1}", "정상 종료: {0}, {1}"},
        {"try.ended_debug",
         "ran to its end: {0}, {1} (a debug build is slower and larger than BOJ's)",
         "정상 종료: {0}, {1} (디버그 빌드라 BOJ에서보다 느리고 메모리도 더 씁니다)"},
        {"try.no_such_case",
         "there is no fixed case \"{0}\"; pipe a generated one in with judge gen {1:q}",
         "\"{0}\" 예제가 없습니다. 생성 케이스라면 judge gen {1:q} 명령의 출력을 파이프로 "
         "넣으세요"},
        {"watch.all", "Watching every problem. Save one to judge it; Ctrl-C stops.",
         "어느 문제든 저장하면 바로 채점합니다. 끝내려면 Ctrl-C를 누르세요."},
        {"watch.waiting", "waiting for a save; Ctrl-C stops",
         "저장하면 다시 채점합니다. 끝내려면 Ctrl-C"},
        {"watch.dropped", "dropped for a newer save", "파일이 또 바뀌어 하던 채점을 중단했습니다"},
        {"watch.fixed_passed", "{0} fixed case{0:s} passed; now the generated ones",
         "예제 {0}개 통과. 이어서 생성 케이스를 채점합니다"},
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

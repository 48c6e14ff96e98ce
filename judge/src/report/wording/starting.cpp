#include "report/words.h"

namespace judge {

std::span<const Wording> starting_wording() {
    static constexpr Wording kTable[] = {
        {"init.made", "made  {0}", "생성  {0}"},
        {"init.kept", "kept  {0}", "유지  {0}"},
        {"init.inside", "{0} is inside the solutions repository {1}",
         "{0} 폴더는 이미 풀이 저장소({1}) 안에 있습니다"},
        {"init.next",
         "Start a problem with judge new ID, or with judge listen and one click in the "
         "browser.\njudge import PATH brings in the solutions that you have.",
         "judge new ID 명령으로 문제를 시작하세요. judge listen을 켜 두면 브라우저에서 클릭 한 "
         "번으로도 됩니다.\n"
         "예전에 푼 코드는 judge import PATH 명령으로 가져오세요."},
        {"init.needs_address",
         "For the workflow, set the GitHub repository variable JUDGE_REPOSITORY to the judge's "
         "OWNER/NAME.",
         "워크플로를 쓰려면 GitHub 저장소 변수 JUDGE_REPOSITORY에 judge가 있는 "
         "저장소(OWNER/NAME)를 적으세요."},
        {"new.needs_id", "name the problem, as in judge new 1000",
         "judge new 1000처럼 문제 번호를 적으세요"},
        {"new.bad_id",
         "\"{0}\" cannot name a problem; use a number, a BOJ link, or a plain name without /",
         "문제 이름으로 쓸 수 없습니다: \"{0}\". 문제 번호, BOJ 링크, 또는 / 없는 이름을 쓰세요"},
        {"new.exists", "problem {0} exists already: {1}", "{0} 문제가 이미 있습니다: {1}"},
        {"new.made",
         "Made {0}\n  paste a sample     judge add {1:q}\n  judge every save   judge watch {1:q}",
         "만들었습니다: {0}\n  예제 붙여 넣기     judge add {1:q}\n  저장할 때 채점     judge "
         "watch {1:q}"},
        {"new.no_limits", "  state its limits   judge set {0:q} --time 1 --memory 128",
         "  제한 적기          judge set {0:q} --time 1 --memory 128"},
        {"set.one_of", "give only one of {0}", "{0} 중 하나만 쓰세요"},
        {"set.bad_checker", "--checker takes boj, lines, exact, tokens or program, not \"{0}\"",
         "--checker에 \"{0}\" 값은 쓸 수 없습니다. boj, lines, exact, tokens, program 중 하나를 "
         "쓰세요"},
        {"set.has_checker", "this problem has a checker program; to do without it, edit {0}",
         "이 문제는 체커로 채점합니다. 체커를 쓰지 않으려면 {0} 파일을 직접 고치세요"},
        {"set.not_own_source", "{0} is not a file in {1}", "{0} 파일은 {1}에 없습니다"},
        {"set.saved", "Saved {0}", "저장했습니다: {0}"},
        {"set.unchanged", "Nothing changed in {0}", "바뀐 내용이 없습니다: {0}"},
        {"paste.input",
         "Paste the input, then press Ctrl-D:", "입력을 붙여 넣고 Ctrl-D를 누르세요:"},
        {"paste.answer",
         "Paste the answer, then press Ctrl-D:", "정답을 붙여 넣고 Ctrl-D를 누르세요:"},
        {"paste.answer_or_not",
         "Paste the answer, then press Ctrl-D (Ctrl-D alone asks the reference):",
         "정답을 붙여 넣고 Ctrl-D를 누르세요(Ctrl-D만 누르면 정답 코드로 구합니다):"},
        {"paste.too_large", "{0} is larger than {1} MB", "{0}의 크기가 {1} MB보다 큽니다"},
        {"add.bad_name", "\"{0}\" cannot name a case; use a plain name without /",
         "예제 이름으로 쓸 수 없습니다: \"{0}\". / 없는 이름을 쓰세요"},
        {"add.name_taken", "there is a case \"{0}\" in {1} already",
         "{1}에 \"{0}\" 예제가 이미 있습니다"},
        {"add.duplicate", "nothing was added: {0} has this input already",
         "추가하지 않았습니다. 같은 입력이 {0}에 이미 있습니다"},
        {"add.no_input",
         "nothing was added: the input is empty; if the problem has none, use --input /dev/null",
         "입력이 비어 있어 추가하지 않았습니다. 입력이 없는 문제라면 --input /dev/null 옵션을 "
         "쓰세요"},
        {"add.no_answer",
         "nothing was added: there is no answer, and no reference to give one; paste it, or use "
         "--answer FILE (/dev/null for an empty one)",
         "정답도 정답 코드도 없어 추가하지 않았습니다. 정답을 붙여 넣거나 --answer FILE 옵션을 "
         "쓰세요(빈 정답은 /dev/null)"},
        {"add.no_reference", "there is no reference.* or brute.* in {0}",
         "{0}에 정답 코드(reference.*)도 완전 탐색 코드(brute.*)도 없습니다"},
        {"add.one_pipe",
         "standard input cannot give both the input and the answer; name a file for one",
         "표준 입력으로 입력과 정답을 모두 줄 수는 없습니다. 하나는 파일로 주세요"},
        {"add.invalid", "nothing was added: {0} rejects this input: {1}",
         "{0}의 조건에 맞지 않는 입력이라 추가하지 않았습니다: {1}"},
        {"add.brute_gave_up", "nothing was added: {0} did not finish on this input",
         "이 입력에서는 {0} 실행이 끝나지 않아 추가하지 않았습니다"},
        {"add.answered", "{0} answers:", "{0}의 출력:"},
        {"add.added", "Added {0}; judge run {1:q} judges it",
         "추가했습니다: {0}. judge run {1:q} 명령으로 채점하세요"},
        {"set.no_checker", "there is no checker.* in {0}; save the checker there first",
         "{0}에 checker.* 파일이 없습니다. 체커를 먼저 넣으세요"},
        {"set.bad_protocol", "--protocol takes one of {1} here, not \"{0}\"",
         "--protocol에 \"{0}\" 값은 쓸 수 없습니다. {1} 중 하나를 쓰세요"},
        {"set.lone_protocol", "--protocol goes with --checker program or --interactive",
         "--protocol 옵션은 --checker program 또는 --interactive 옵션과 함께 쓰세요"},
        {"set.assumed_protocol",
         "The protocol is taken to be testlib; --protocol chooses another: {0}",
         "프로토콜은 기본값인 testlib입니다. 다른 프로토콜이면 --protocol 옵션으로 지정하세요: "
         "{0}"},
        {"set.has_interactor",
         "this problem has an interactor; if it is not interactive, remove {0} first",
         "이 문제에는 인터랙터가 있습니다. 인터랙티브 문제가 아니라면 {0} 파일을 먼저 지우세요"},
        {"set.awaits_interactor", "It is only compiled until you add {0}",
         "{0} 파일을 추가하기 전까지는 컴파일만 합니다"},
    };
    return kTable;
}

}  // namespace judge

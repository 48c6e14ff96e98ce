#include "report/words.h"

namespace judge {

std::span<const Wording> starting_wording() {
    static constexpr Wording kTable[] = {
        {"about.init", "make a folder a solutions repository", "폴더를 풀이 저장소로 만듭니다"},
        {"help.init",
         "Usage: judge init [FOLDER]\n\nMakes problems/, testcases/ and a GitHub workflow that "
         "grades every push, in FOLDER or here.\nA file that exists is left alone.",
         "사용법: judge init [폴더]\n\n지정한 폴더(없으면 현재 폴더)에 problems/, testcases/ "
         "폴더와 푸시할 때마다 채점하는\nGitHub 워크플로를 만듭니다. 이미 있는 파일은 건드리지 "
         "않습니다."},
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
        {"about.new", "start a problem from your template", "템플릿으로 새 문제를 시작합니다"},
        {"help.new",
         "Usage: judge new ID [OPTIONS]\n"
         "\n"
         "Makes problems/ID/ with a source and a problem.json. ID is a number, a name or a BOJ "
         "link.\n"
         "The source is a copy of .judge/template.cpp (or .py, .java...) if you have one.\n"
         "\n"
         "  --title TEXT       the problem's title\n"
         "  --time S           the time limit, in seconds\n"
         "  --memory MB        the memory limit\n"
         "  --extra-time       slower languages get their time bonus\n"
         "  --no-extra-time    they do not (추가 시간 없음)\n"
         "  --extra-memory     they get their memory bonus\n"
         "  --no-extra-memory  they do not (추가 메모리 없음)\n"
         "  --language ID      the solution's language, such as c++20 or pypy3\n"
         "  --tolerance E      accept numbers within this absolute or relative error, such as "
         "1e-6\n"
         "  --many             many answers are right, so a different one is not called wrong\n"
         "  --checker TYPE     compare by boj (the default), lines, exact or tokens; program runs "
         "checker.*\n"
         "  --interactive      the solution talks to interactor.*, and is untested until there is "
         "one\n"
         "  --no-interactive   the problem is known not to be interactive\n"
         "  --protocol NAME    of that checker or interactor: testlib (the default), boj or kattis",
         "사용법: judge new ID [옵션]\n"
         "\n"
         "problems/ID/에 소스 파일과 problem.json을 만듭니다. ID에는 문제 번호, 이름, BOJ 링크를 "
         "씁니다.\n"
         ".judge/template.cpp(또는 .py, .java 등) 파일이 있으면 복사해서 시작합니다.\n"
         "\n"
         "  --title TEXT       문제 제목\n"
         "  --time S           시간 제한(초)\n"
         "  --memory MB        메모리 제한\n"
         "  --extra-time       언어별 추가 시간 있음\n"
         "  --no-extra-time    추가 시간 없음\n"
         "  --extra-memory     언어별 추가 메모리 있음\n"
         "  --no-extra-memory  추가 메모리 없음\n"
         "  --language ID      제출할 언어 (예: c++20, pypy3)\n"
         "  --tolerance E      허용할 절대/상대 오차 (예: 1e-6)\n"
         "  --many             정답이 여러 개인 문제. 출력이 달라도 오답으로 보지 않음\n"
         "  --checker TYPE     비교 방식: boj(기본값), lines, exact, tokens, program(checker.* "
         "실행)\n"
         "  --interactive      인터랙티브 문제. interactor.* 파일이 없으면 컴파일만 함\n"
         "  --no-interactive   인터랙티브 문제가 아님\n"
         "  --protocol NAME    체커나 인터랙터의 프로토콜: testlib(기본값), boj, kattis"},
        {"new.needs_id", "name the problem, as in judge new 1000",
         "judge new 1000처럼 문제 번호를 적으세요"},
        {"new.bad_id",
         "\"{0}\" cannot name a problem; use a number, a BOJ link, or a plain name without /",
         "문제 이름으로 쓸 수 없습니다: \"{0}\". 문제 번호, BOJ 링크, 또는 / 없는 이름을 쓰세요"},
        {"new.exists", "problem {0} exists already: {1}", "{0} 문제가 이미 있습니다: {1}"},
        {"new.made",
         "Made {0}\n  paste a sample     judge add {1}\n  judge every save   judge watch {1}",
         "만들었습니다: {0}\n  예제 붙여 넣기     judge add {1}\n  저장할 때 채점     judge watch "
         "{1}"},
        {"new.no_limits", "  state its limits   judge set {0} --time 1 --memory 128",
         "  제한 적기          judge set {0} --time 1 --memory 128"},
        {"about.set", "set a problem's limits, tolerance or language",
         "문제의 제한, 허용 오차, 언어를 정합니다"},
        {"help.set",
         "Usage: judge set [ID] [OPTIONS]\n"
         "\n"
         "Changes problem.json, and keeps its other keys and its comments. With no option, shows "
         "it.\n"
         "\n"
         "  --title TEXT       the problem's title\n"
         "  --time S           the time limit, in seconds\n"
         "  --memory MB        the memory limit\n"
         "  --extra-time       slower languages get their time bonus\n"
         "  --no-extra-time    they do not (추가 시간 없음)\n"
         "  --extra-memory     they get their memory bonus\n"
         "  --no-extra-memory  they do not (추가 메모리 없음)\n"
         "  --language ID      the solution's language, such as c++20 or pypy3\n"
         "  --tolerance E      accept numbers within this absolute or relative error, such as "
         "1e-6\n"
         "  --many             many answers are right, so a different one is not called wrong\n"
         "  --checker TYPE     compare by boj (the default), lines, exact or tokens; program runs "
         "checker.*\n"
         "  --interactive      the solution talks to interactor.*, and is untested until there is "
         "one\n"
         "  --no-interactive   the problem is known not to be interactive\n"
         "  --protocol NAME    of that checker or interactor: testlib (the default), boj or "
         "kattis\n"
         "  --source FILE      which of the problem's sources is judged",
         "사용법: judge set [ID] [옵션]\n"
         "\n"
         "problem.json을 고칩니다. 다른 키와 주석은 그대로 둡니다. 옵션이 없으면 내용을 보여 "
         "줍니다.\n"
         "\n"
         "  --title TEXT       문제 제목\n"
         "  --time S           시간 제한(초)\n"
         "  --memory MB        메모리 제한\n"
         "  --extra-time       언어별 추가 시간 있음\n"
         "  --no-extra-time    추가 시간 없음\n"
         "  --extra-memory     언어별 추가 메모리 있음\n"
         "  --no-extra-memory  추가 메모리 없음\n"
         "  --language ID      제출할 언어 (예: c++20, pypy3)\n"
         "  --tolerance E      허용할 절대/상대 오차 (예: 1e-6)\n"
         "  --many             정답이 여러 개인 문제. 출력이 달라도 오답으로 보지 않음\n"
         "  --checker TYPE     비교 방식: boj(기본값), lines, exact, tokens, program(checker.* "
         "실행)\n"
         "  --interactive      인터랙티브 문제. interactor.* 파일이 없으면 컴파일만 함\n"
         "  --no-interactive   인터랙티브 문제가 아님\n"
         "  --protocol NAME    체커나 인터랙터의 프로토콜: testlib(기본값), boj, kattis\n"
         "  --source FILE      소스 파일이 여러 개일 때 채점할 파일"},
        {"set.one_of", "give only one of {0}", "{0} 중 하나만 쓰세요"},
        {"set.bad_checker", "--checker takes boj, lines, exact, tokens or program, not \"{0}\"",
         "--checker에 \"{0}\" 값은 쓸 수 없습니다. boj, lines, exact, tokens, program 중 하나를 "
         "쓰세요"},
        {"set.has_checker", "this problem has a checker program; to do without it, edit {0}",
         "이 문제는 체커로 채점합니다. 체커를 쓰지 않으려면 {0} 파일을 직접 고치세요"},
        {"set.not_own_source", "{0} is not a file in {1}", "{0} 파일은 {1}에 없습니다"},
        {"set.saved", "Saved {0}", "저장했습니다: {0}"},
        {"set.unchanged", "Nothing changed in {0}", "바뀐 내용이 없습니다: {0}"},
        {"about.add", "add a case, pasted or from files",
         "예제를 붙여 넣거나 파일에서 읽어 추가합니다"},
        {"help.add",
         "Usage: judge add [ID] [OPTIONS]\n\nAdds a fixed case. Paste the input and press Ctrl-D, "
         "then the answer and Ctrl-D.\nWith no answer given, the problem's reference (or its brute "
         "force) gives it.\n\n  --input FILE   read the input from this file; - is standard "
         "input\n  --answer FILE  read the answer from this file; - is standard input\n  "
         "--reference    take the answer from the reference, without asking\n  --name NAME    the "
         "case's name (default: user-1, user-2...)",
         "사용법: judge add [ID] [옵션]\n"
         "\n"
         "예제를 추가합니다. 입력을 붙여 넣고 Ctrl-D, 정답을 붙여 넣고 Ctrl-D를 누르세요.\n"
         "정답을 주지 않으면 정답 코드(없으면 완전 탐색 코드)를 돌려서 구합니다.\n"
         "\n"
         "  --input FILE   입력을 읽을 파일 (-: 표준 입력)\n"
         "  --answer FILE  정답을 읽을 파일 (-: 표준 입력)\n"
         "  --reference    정답을 묻지 않고 정답 코드로 구함\n"
         "  --name NAME    예제 이름 (기본값: user-1, user-2 ...)"},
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
        {"add.added", "Added {0}; judge run {1} judges it",
         "추가했습니다: {0}. judge run {1} 명령으로 채점하세요"},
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

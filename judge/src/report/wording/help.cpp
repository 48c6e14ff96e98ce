#include "report/words.h"

namespace judge {

std::span<const Wording> help_wording() {
    static constexpr Wording kTable[] = {
        {"help.judge",
         "Checks Baekjoon (BOJ) solutions: green means ready to paste, and red says why.\n\nUsage: "
         "judge COMMAND [OPTIONS]",
         "백준(BOJ) 코드를 미리 채점합니다. 통과하면 그대로 제출하면 되고, 틀리면 이유를 알려 "
         "줍니다.\n\n사용법: judge 명령 [옵션]"},
        {"help.common",
         "Options of every command:\n  --lang en|ko  the language of messages (default: by "
         "JUDGE_LANG or the locale)\n  -h, --help    what the command does\n  --version     the "
         "judge's version\n\nExit status: 0 all passed, 1 something failed, 2 bad usage or a "
         "broken problem, 130 interrupted.",
         "공통 옵션:\n  --lang en|ko  메시지 언어 (기본값: JUDGE_LANG 또는 로캘)\n  -h, --help    "
         "명령 설명\n  --version     버전\n\n종료 코드: 0 모두 통과, 1 실패 있음, 2 잘못된 사용법 "
         "또는 채점 불가, 130 중단됨."},
        {"help.usage", "Usage: judge {0}", "사용법: judge {0}"},
        {"help.options", "[OPTIONS]", "[옵션]"},
        {"about.init", "make a folder a solutions repository", "폴더를 풀이 저장소로 만듭니다"},
        {"help.init",
         "Makes problems/, testcases/, a VS Code task that judges the open file, and a GitHub "
         "workflow that\ngrades every push, in FOLDER or here. A file that exists is left alone.",
         "지정한 폴더(없으면 현재 폴더)에 problems/, testcases/ 폴더와 열린 파일을 채점하는 VS "
         "Code 작업,\n푸시할 때마다 채점하는 GitHub 워크플로를 만듭니다. 이미 있는 파일은 건드리지 "
         "않습니다."},
        {"about.new", "start a problem from your template", "템플릿으로 새 문제를 시작합니다"},
        {"help.new",
         "Makes problems/ID/ with a source and a problem.json. ID is a number, a name or a BOJ "
         "link.\nThe source is a copy of .judge/template.cpp (or .py, .java...) if you have one.",
         "problems/ID/에 소스 파일과 problem.json을 만듭니다. ID에는 문제 번호, 이름, BOJ 링크를 "
         "씁니다.\n.judge/template.cpp(또는 .py, .java 등) 파일이 있으면 복사해서 시작합니다."},
        {"about.add", "add a case, pasted or from files",
         "예제를 붙여 넣거나 파일에서 읽어 추가합니다"},
        {"help.add",
         "Adds a fixed case. Paste the input and press Ctrl-D, then the answer and Ctrl-D.\nWith "
         "no answer given, the problem's reference (or its brute force) gives it.",
         "예제를 추가합니다. 입력을 붙여 넣고 Ctrl-D, 정답을 붙여 넣고 Ctrl-D를 누르세요.\n정답을 "
         "주지 않으면 정답 코드(없으면 완전 탐색 코드)를 돌려서 구합니다."},
        {"about.set", "set a problem's limits, tolerance or language",
         "문제의 제한, 허용 오차, 언어를 정합니다"},
        {"help.set",
         "Changes problem.json, and keeps its other keys and its comments. With no option, shows "
         "it.",
         "problem.json을 고칩니다. 다른 키와 주석은 그대로 둡니다. 옵션이 없으면 내용을 보여 "
         "줍니다."},
        {"about.run", "judge solutions on their fixed and generated cases",
         "예제와 생성 케이스로 코드를 채점합니다"},
        {"help.run",
         "Judges the named problems: by default all, or the one whose folder you are in.\nA source "
         "file, such as 1916.cpp, needs no repository.",
         "적은 문제를 채점합니다. 적지 않으면 모든 문제를, 문제 폴더 안에서는 그 문제만 "
         "채점합니다.\n1916.cpp처럼 소스 파일을 적으면 저장소가 없어도 됩니다."},
        {"about.try", "run a debug build on a pasted input",
         "입력을 붙여 넣어 디버그 빌드로 실행해 봅니다"},
        {"help.try",
         "Runs the solution on one input, pasted or piped, and shows its output and its stderr.\nC "
         "and C++ are built with -DLOCAL and the sanitizers. Nothing is compared or saved.",
         "입력 하나를 붙여 넣거나 파이프로 주면, 코드를 실행해 출력과 표준 오류를 보여 줍니다.\nC, "
         "C++는 -DLOCAL과 새니타이저를 켜고 빌드합니다. 정답과 비교하지 않고 저장도 하지 "
         "않습니다."},
        {"about.watch", "judge again at every save", "저장할 때마다 다시 채점합니다"},
        {"help.watch",
         "Judges a problem whenever its source or its tests are saved, fixed cases first, until "
         "Ctrl-C.\nWith no ID, it is the one whose folder you are in, or else whichever you save.",
         "코드나 테스트를 저장할 때마다 예제부터 다시 채점합니다. 끝내려면 Ctrl-C를 "
         "누르세요.\nID를 생략하면 현재 폴더의 문제를, 문제 폴더 밖에서는 방금 저장한 문제를 "
         "채점합니다."},
        {"about.copy", "judge, and put a green solution on the clipboard",
         "채점해서 통과하면 코드를 클립보드에 복사합니다"},
        {"help.copy",
         "Judges the solution, unless it was just green, then copies it and shows where to paste "
         "it.\nIn the copy, Java's class is named Main.",
         "코드를 채점해서 통과하면 복사하고 제출할 곳을 알려 줍니다. 방금 통과한 코드는 바로 "
         "복사합니다.\nJava는 복사본의 클래스 이름을 Main으로 바꿉니다."},
        {"about.stress", "search for a counterexample, and shrink it", "반례를 찾아 작게 줄입니다"},
        {"help.stress",
         "Tries generated inputs, small ones first, until the solution fails; then shrinks that "
         "input.\nWith no reference it hunts for crashes, overruns and sanitizer errors.",
         "작은 입력부터 만들어 넣어 보며 반례를 찾고, 찾으면 작게 줄입니다.\n정답 코드가 없으면 "
         "런타임 에러, 제한 초과, 새니타이저 오류를 찾습니다."},
        {"about.spec", "draft an input.spec from the samples, or check it",
         "예제를 보고 입력 명세의 초안을 만들거나 명세를 검사합니다"},
        {"help.spec",
         "Drafts testcases/ID/input.spec from the fixed inputs, with ? for each bound to fill "
         "in.\nIf that file exists, checks it against the fixed inputs instead.\nWith --statement, "
         "reads the bounds from the statement too.",
         "예제 입력을 보고 입력 명세(testcases/ID/input.spec)의 초안을 만듭니다. ? 자리에 범위를 "
         "채우세요.\n명세가 이미 있으면 예제 입력과 맞는지 검사합니다.\n--statement 옵션을 주면 "
         "문제 본문에서 범위까지 읽습니다."},
        {"about.gen", "list, print or write out the generated cases",
         "생성 케이스의 목록과 내용을 보거나 파일로 저장합니다"},
        {"help.gen",
         "Lists the generated cases of judge run, or prints the named ones. g12 stands for "
         "g12-small.",
         "judge run이 쓰는 생성 케이스의 목록을 보여 줍니다. 케이스 이름을 적으면 그 내용을 "
         "출력합니다.\ng12-small은 g12로 줄여 써도 됩니다."},
        {"about.audit", "test the tests", "테스트가 틀린 코드를 잘 잡아내는지 검사합니다"},
        {"help.audit",
         "Fails when a fixed input breaks the spec, when reference, brute force and fixed answers "
         "disagree,\nwhen a wrong/ solution does not get the verdict in its name, or when no case "
         "nears full size.",
         "다음 중 하나라도 해당하면 실패합니다.\n  - 예제 입력이 입력 명세에 어긋남\n  - 정답 "
         "코드, 완전 탐색 코드, 예제의 정답이 서로 맞지 않음\n  - wrong/의 코드가 파일 이름과 다른 "
         "판정을 받음\n  - 최대 크기에 가까운 케이스가 없음"},
        {"about.doctor", "list the toolchains and the confinement found here",
         "설치된 컴파일러, 인터프리터와 격리 기능을 확인합니다"},
        {"help.doctor",
         "Starts each language's toolchain as judging would, and lists what works, what\nthis "
         "kernel can confine, and how to get what is missing.\n\nThe exit status is 0 if C++ can "
         "be judged, and 2 if not.",
         "언어마다 컴파일러나 인터프리터를 채점할 때와 똑같이 실행해 봅니다.\n쓸 수 있는 언어와 "
         "커널의 격리 기능을 보여 주고, 빠진 것은 설치 방법을 알려 줍니다.\n\n종료 코드는 C++를 "
         "채점할 수 있으면 0, 없으면 2입니다."},
        {"about.import", "bring in solutions and tests that you have elsewhere",
         "다른 곳에 있는 코드와 테스트를 가져옵니다"},
        {"help.import",
         "Brings solutions, cases and limits into this repository. It overwrites no edit, and "
         "can\nbe repeated. PATH is a file, a folder or a zip that holds any of:\n  sources named "
         "like 1000.cpp or BOJ_1000.java, a BaekjoonHub repository, a saved BOJ\n  page, "
         "Competitive Companion JSON, CPH, boj-cli or oj folders, testcase.ac folders,\n  "
         "ICPC/Kattis packages",
         "코드, 예제, 제한을 이 저장소로 가져옵니다. 직접 고친 파일은 덮어쓰지 않으니 여러 "
         "번\n실행해도 됩니다. 경로에는 파일, 폴더, zip을 적습니다. 가져올 수 있는 형식:\n  "
         "1000.cpp, BOJ_1000.java 같은 코드, 백준허브 저장소, 저장한 BOJ 문제 페이지,\n  "
         "Competitive Companion JSON, CPH, boj-cli, oj, testcase.ac 폴더, ICPC/Kattis 패키지"},
        {"about.listen", "receive problems from the Competitive Companion extension",
         "Competitive Companion 확장 프로그램에서 문제를 받습니다"},
        {"help.listen",
         "Waits for the Competitive Companion browser extension. One click on a problem's "
         "page\nmakes its folder, limits and samples. Only this machine can connect.",
         "Competitive Companion 확장 프로그램에서 문제를 받습니다. 문제 페이지에서 버튼을 "
         "누르면\n폴더를 만들고 제한과 예제를 저장합니다. 이 컴퓨터에서만 접속할 수 있습니다."},
        {"about.merge", "join the reports of judge run --shard",
         "judge run --shard의 보고서를 하나로 합칩니다"},
        {"help.merge",
         "Joins the JSON reports of judge run --shard K/N, and exits as one run of them all would "
         "have.\nA shard that is missing, doubled or from another split is an error.",
         "judge run --shard K/N의 JSON 보고서를 합칩니다. 종료 코드는 한 번에 채점했을 때와 "
         "같습니다.\n샤드가 빠지거나 겹치거나, 나눈 방식이 서로 다르면 오류가 납니다."},
        {"about.list", "show problems, with their tier, limits and tests",
         "문제의 티어, 제한, 테스트를 보여 줍니다"},
        {"help.list",
         "Shows every problem, or those with each WORD in their id, title, tier or tags.\nA ? "
         "marks a limit that is only assumed.",
         "문제 목록을 보여 줍니다. 검색어를 적으면 번호, 제목, 티어, 태그에서 찾아\n검색어가 모두 "
         "들어 있는 문제만 보여 줍니다. ? 표시가 붙은 제한은 실제 값을 몰라 기본값을 쓴 것입니다."},
        {"about.index", "write problems/README.md, by tier and technique",
         "티어별, 태그별 문제 목록(problems/README.md)을 만듭니다"},
        {"help.index",
         "Writes problems/README.md from each problem.json: the problems by tier, and by their "
         "tags.",
         "각 문제의 problem.json을 읽어 problems/README.md에 티어별, 태그별 목록을 만듭니다."},
        {"about.completion", "print Tab completion for bash or zsh",
         "bash, zsh용 Tab 자동 완성 스크립트를 출력합니다"},
        {"help.completion",
         "Prints a script that completes commands, options, problems, languages and cases. To use "
         "it:\n\n  source <(judge completion bash)    in ~/.bashrc\n  source <(judge completion "
         "zsh)     in ~/.zshrc, after compinit",
         "명령, 옵션, 문제, 언어, 케이스를 자동 완성하는 스크립트를 출력합니다.\n쓰는 셸에 맞춰 "
         "다음 줄을 추가하세요.\n\n  source <(judge completion bash)    ~/.bashrc에\n  source "
         "<(judge completion zsh)     ~/.zshrc의 compinit 뒤에"},
        {"about.clean", "empty the cache of programs and generated cases",
         "캐시(컴파일한 프로그램, 생성 케이스)를 비웁니다"},
        {"help.clean", "Empties the cache. All that it holds is made again when needed.",
         "캐시를 비웁니다. 지운 파일은 필요할 때 다시 만듭니다."},
    };
    return kTable;
}

}  // namespace judge

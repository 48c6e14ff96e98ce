#include "report/words.h"

namespace judge {

std::span<const Wording> import_wording() {
    static constexpr Wording kTable[] = {
        {"import.no_path", "name a file, a folder or a zip to import",
         "가져올 파일이나 폴더, zip을 적으세요"},
        {"import.error", "judge: {0}", "judge: {0}"},
        {"import.interrupted", "interrupted; import again to get the rest",
         "중단했습니다. 다시 실행하면 나머지를 가져옵니다"},

        // The report.
        {"import.new", "new        {0}  ({1})", "새 문제    {0}  ({1})"},
        {"import.updated", "updated    {0}  ({1})", "업데이트   {0}  ({1})"},
        {"import.unchanged", "unchanged  {0}  ({1})", "변경 없음  {0}  ({1})"},
        {"import.item", "  {0}", "  {0}"},
        {"import.more", "  ... and {0} more (--verbose lists them)",
         "  ... 외 {0}개 (모두 보려면 --verbose)"},
        {"import.skipped", "Skipped:", "건너뛴 항목:"},
        {"import.notes", "Notes:", "참고:"},
        {"import.totals", "{0} new, {1} updated, {2} unchanged",
         "새 문제 {0}개, 업데이트 {1}개, 변경 없음 {2}개"},
        {"import.untested",
         "{0} untested: with no cases, a solution is only compiled. A testcase.ac folder, a saved "
         "page or judge listen adds cases.",
         "예제가 없는 문제 {0}개는 컴파일만 합니다. 예제는 testcase.ac 폴더나 저장한 문제 "
         "페이지에서 가져오거나, judge listen 명령으로 받으세요."},
        {"import.dry_run", "Dry run: nothing was written.",
         "미리 보기라서 아무것도 저장하지 않았습니다."},

        // Errors.
        {"import.nothing_found",
         "found nothing to import in {0}; judge import --help lists the formats",
         "{0}에는 가져올 파일이 없습니다. 지원하는 형식은 judge import --help에서 확인하세요"},
        {"import.all_skipped", "everything that was found had to be skipped",
         "찾은 파일을 하나도 가져오지 못했습니다"},
        {"import.problem_failed", "could not import {0}: {1}",
         "{0} 문제를 가져오지 못했습니다: {1}"},
        {"import.leads_outside",
         "a link leads {0} out of the repository, and import writes only inside it",
         "{0}: 링크가 저장소 밖을 가리킵니다. 저장소 밖에는 파일을 만들지 않습니다"},
        {"import.appeared", "{0} is in the way, and was left alone",
         "{0} 파일이 이미 있어 그대로 두었습니다"},
        {"import.broken_archive", "{0}: the zip is damaged, or is not a zip",
         "{0}: zip 파일이 아니거나 손상되었습니다"},
        {"import.huge_archive",
         "{0} holds over {1} files or unpacks to over {2} MB; unpack the part that you need, and "
         "import that",
         "{0}: 파일이 {1}개를 넘거나, 압축을 풀면 {2} MB를 넘습니다. 필요한 부분만 풀어서 "
         "가져오세요"},
        {"import.yaml_syntax", "{0}, line {1}: not valid YAML: {2}",
         "{0} {1}번째 줄: YAML 문법 오류: {2}"},
        {"import.want_tests", "a list of objects with \"input\" and \"output\"",
         "\"input\", \"output\" 키가 있는 객체의 배열"},
        {"import.want_number", "a BOJ problem number", "BOJ 문제 번호"},

        // Why something was skipped.
        {"import.unrecognised", "{0}: not a format that import knows",
         "{0}: 가져올 수 있는 형식이 아닙니다"},
        {"import.no_number",
         "{0}: no problem number in its name or its folder's; name it like 1000.cpp",
         "{0}: 파일 이름에도 폴더 이름에도 문제 번호가 없습니다. 1000.cpp처럼 이름을 바꾸세요"},
        {"import.another_judge",
         "{0}: its path names another judge; if it is for BOJ, put BOJ in its name",
         "{0}: 다른 사이트의 문제 같습니다. BOJ 문제라면 파일 이름에 BOJ를 넣으세요"},
        {"import.unknown_language",
         "{0}: the judge does not know its language; add that to .judge.json and import again",
         "{0}: 채점할 수 없는 언어입니다. .judge.json에 언어를 추가하고 다시 가져오세요"},
        {"import.empty_solution", "{0}: empty, or only the template",
         "{0}: 빈 파일이거나 템플릿 그대로입니다"},
        {"import.kept", "{0}: differs from your {1}, which was kept",
         "{0}: 이미 있는 {1} 파일과 내용이 달라서 덮어쓰지 않았습니다"},
        {"import.own_check",
         "{0}: {1} already says how to check; remove its \"checker\" to use this one",
         "{0}: {1}에 비교 방식이 이미 있습니다. 이 체커를 쓰려면 \"checker\" 키를 지우세요"},
        {"import.no_answer", "{0}: an input with no answer, and no reference solution to give one",
         "{0}: 입력만 있고, 정답 파일도 정답 코드도 없습니다"},
        {"import.unwanted",
         "{0} problem{0:s} of a collection that you do not have; --all imports every one",
         "내 저장소에 없는 testcase.ac 문제 {0}개. 모두 가져오려면 --all 옵션을 붙이세요"},
        {"import.whose_cases",
         "{0}: the sources beside it are for several problems, so whose cases these are is unknown",
         "{0}: 같은 폴더에 여러 문제의 코드가 있어 어느 문제의 예제인지 알 수 없습니다"},
        {"import.page_without_problem", "{0}: shows no problem; save the problem's own page",
         "{0}: 문제 페이지가 아닙니다. 문제가 보이는 페이지를 저장하세요"},
        {"import.huge_page", "{0}: has over {1} tags, too many for a problem's page",
         "{0}: HTML 태그가 {1}개를 넘습니다. 문제 페이지가 아닌 것 같습니다"},
        {"import.unbuildable", "{0}: not a single source in a language that the judge knows",
         "{0}: 지원하지 않는 언어이거나 소스 파일이 하나가 아닙니다"},
        {"import.second_program", "{0}: the judge uses one such program, and took another",
         "{0}: 같은 역할의 프로그램을 이미 하나 가져왔습니다"},
        {"import.no_verdict", "{0}: its folder names no verdict",
         "{0}: 어떤 판정이 나와야 하는지 폴더 이름으로 알 수 없습니다"},
        {"import.validator_arguments",
         "{0}: needs arguments, which the judge does not give a validator",
         "{0}: 인자가 필요한 밸리데이터는 쓸 수 없습니다"},
        {"import.submit_answer", "{0}: asks for answers, not for a program",
         "{0}: 코드가 아니라 답을 제출하는 문제입니다"},
        {"import.link", "{0}: a link, and not to a file within what you named",
         "{0}: 링크는 가져오는 폴더 안의 파일을 가리킬 때만 따라갑니다"},
        {"import.archived_link", "{0}: a link; unpack the zip to import what it points at",
         "{0}: 링크입니다. 원본 파일을 가져오려면 먼저 압축을 푸세요"},
        {"import.escaping_path", "{0}: the path {1} leads out of the archive",
         "{0}: {1} 경로가 압축 파일 밖을 가리킵니다"},
        {"import.encrypted", "{0}: has a password; unpack the zip first",
         "{0}: 암호가 걸려 있습니다. 먼저 압축을 푸세요"},
        {"import.too_deep", "{0}: more than {1} folders deep", "{0}: 폴더가 {1}단계보다 깊습니다"},
        {"import.needs_library", "{0}: needs {1}, which is not here; install it and import again",
         "{0}: 필요한 라이브러리가 없습니다: {1}. 설치한 뒤 다시 가져오세요"},
        {"import.header_package", "{0} (package {1})", "{0} ({1} 패키지)"},
        {"import.python_package", "the Python package {0}", "파이썬 {0} 패키지"},
        {"import.not_included",
         "{0}: cannot be made a part of a source, so a submission that needs it will fail",
         "{0}: 코드에 합칠 수 없는 파일입니다. 이 파일이 필요한 코드는 통과하지 못합니다"},

        // Notes.
        {"import.float", "{0}: numbers may differ from the answer by {1}",
         "{0}: 오차를 {1}까지 허용합니다"},
        {"import.float_offered",
         "{0} stays set to many right answers, but it allows an error of {1}; to check that: judge "
         "set {2:q} --tolerance {1}",
         "{0}: 오차를 {1}까지 허용하는 문제인데 '정답이 여러 개' 설정을 그대로 두었습니다. 오차로 "
         "채점하려면: judge set {2:q} --tolerance {1}"},
        {"import.one_sided_error",
         "{0}: the page allows one kind of error, and the judge takes either absolute or relative",
         "{0}: 문제와 달리 절대 오차와 상대 오차 중 하나만 맞아도 통과합니다"},
        {"import.named_files",
         "{0} uses files ({1}), but the judge gives standard input and reads standard output; open "
         "them only in the copy that you submit",
         "{0}: 파일 입출력({1}) 문제입니다. 여기서는 표준 입출력으로 채점하니, 파일은 제출할 "
         "코드에서만 여세요"},
        {"import.cph_checker",
         "{0}: CPH's checker {1} is not a Python file within what you named; import a folder that "
         "holds it too",
         "{0}: CPH 체커를 찾지 못했습니다: {1}. 이 파이썬 파일까지 들어 있는 폴더를 가져오세요"},
        {"import.included",
         "{0}: the sources in {1} are made a part of the package's submissions; a solution of your "
         "own must hold what it needs of them",
         "{0}: {1} 폴더의 코드를 패키지의 제출 코드에 합쳤습니다. 내 코드에는 필요한 부분을 직접 "
         "넣으세요"},
        {"import.other_language",
         "{0} is written for {1}, which the judge does not know, and is built as {2}",
         "{0}: {1} 언어는 지원하지 않아 {2} 설정으로 컴파일합니다"},
        {"import.no_checker",
         "{0} has a special judge, and no checker came with it: it is set to many right answers",
         "{0}: 스페셜 저지 문제인데 체커가 없어 '정답이 여러 개'로 설정했습니다"},
        {"import.no_interactor",
         "{0} is interactive: it is only compiled until it has {1} and cases",
         "{0}: 인터랙티브 문제입니다. {1} 파일과 예제가 생길 때까지 컴파일만 합니다"},
        {"import.function", "{0} asks for a function, which is unsupported",
         "{0}: 함수 구현 문제는 지원하지 않습니다"},
        {"import.two_steps", "{0} is a two-step problem, which is unsupported",
         "{0}: 투 스텝 문제는 지원하지 않습니다"},
        {"import.subtasks", "{0} has subtasks: the judge gives no partial score",
         "{0}: 서브태스크 문제입니다. 부분 점수는 매기지 않습니다"},
        {"import.lenient_check", "{0}: the check is more lenient than the package's \"{1}\"",
         "{0}: 패키지의 \"{1}\" 설정보다 느슨하게 채점합니다"},
        {"import.no_testlib",
         "imported programs need testlib.h: put it beside them, or in a folder named by "
         "\"include_folders\" in .judge.json",
         "가져온 코드에 testlib.h 파일이 필요합니다. 코드와 같은 폴더나 .judge.json의 "
         "\"include_folders\"에 적은 폴더에 두세요"},
        {"import.testlib_copied",
         "the collection's testlib.h goes to {0}, where .judge.json's \"include_folders\" finds it",
         "testcase.ac의 testlib.h 파일은 {0}에 둡니다. .judge.json의 \"include_folders\"에 적힌 "
         "폴더입니다"},

        {"listen.ready",
         "Listening on 127.0.0.1:{0}. Click Competitive Companion on a problem's page; Ctrl-C "
         "stops.",
         "127.0.0.1:{0}에서 기다립니다. 문제 페이지에서 Competitive Companion 버튼을 누르세요. "
         "끝내려면 "
         "Ctrl-C를 누르세요."},
        {"listen.port", "--port must be from 0 to 65535",
         "--port 값은 0 이상 65535 이하여야 합니다"},
        {"listen.no_port",
         "cannot listen on port {0}; stop what uses it, or choose another with --port and add that "
         "to Companion's custom ports",
         "{0} 포트를 열 수 없습니다. 포트를 쓰는 프로그램을 끄거나, --port 옵션으로 다른 포트를 "
         "골라 "
         "Companion의 custom ports에 추가하세요"},
        {"listen.refused", "refused a request: {0}", "요청을 거절했습니다: {0}"},
        {"listen.web_page", "it came from a web page ({0}), not from the extension",
         "확장 프로그램이 아니라 웹 페이지({0})에서 보낸 요청입니다"},
        {"listen.not_json", "it is not a POST of plain application/json",
         "압축하지 않은 application/json POST 요청만 받습니다"},
        {"listen.no_length", "it does not state its length", "Content-Length 헤더가 없습니다"},
        {"listen.too_large", "it is larger than {0} MB", "본문이 {0} MB를 넘습니다"},
        {"import.started_alone", "this program is started by judge import and judge listen",
         "이 프로그램은 judge import와 judge listen이 실행합니다"},
    };
    return kTable;
}

}  // namespace judge

#include "report/words.h"

namespace judge {

std::span<const Wording> problem_wording() {
    static constexpr Wording kTable[] = {
        {"json.syntax", "{0}:{1}:{2}: not valid JSON: {3}", "{0}:{1}:{2}: JSON 문법 오류: {3}"},
        {"json.too_deep", "{0}: nested more than {1} levels deep",
         "{0}: {1}단계보다 깊게 중첩되어 있습니다"},
        {"json.repeated_key", "{0}: \"{1}\" stands twice; keep one",
         "{0}: \"{1}\" 키가 두 번 나옵니다. 하나만 남기세요"},
        {"json.huge_number", "{0}: a number is too large", "{0}: 너무 큰 수가 있습니다"},
        {"json.not_an_object", "{0}: must hold one JSON object, {{ … }}",
         "{0}: JSON 객체 {{ … }} 하나여야 합니다"},
        {"json.misspelt_key", "{0}: unknown key \"{1}\"; did you mean \"{2}\"?",
         "{0}: \"{1}\" 키는 없습니다. 혹시 \"{2}\" 키인가요?"},
        {"json.unknown_key", "{0}: unknown key \"{1}\"; the keys are {2}",
         "{0}: \"{1}\" 키는 없습니다. 쓸 수 있는 키: {2}"},
        {"json.missing_key", "{0}: \"{1}\" is missing", "{0}: \"{1}\" 키가 필요합니다"},
        {"json.bad_value", "{0}: \"{1}\" is {3}, but must be {2}",
         "{0}: \"{1}\" 키에 {3} 값은 쓸 수 없습니다. 필요한 값: {2}"},
        {"json.want_text", "text in double quotes", "큰따옴표로 감싼 문자열"},
        {"json.want_texts", "a list of texts, such as [\"a\", \"b\"]",
         "[\"a\", \"b\"] 같은 문자열 배열"},
        {"json.want_flag", "true or false", "true 또는 false"},
        {"json.want_number", "a number from {0} to {1}", "{0} 이상 {1} 이하의 수"},
        {"json.want_choice", "one of {0}", "{0} 중 하나"},
        {"json.want_object", "an object, {{ … }}", "객체 {{ … }}"},
        {"config.only_with", "left out unless \"type\" is \"{0}\"",
         "없음 (\"type\" 값이 \"{0}\"일 때만 씁니다)"},
        {"settings.want_file_name", "a file name with no folder", "폴더 없는 파일 이름"},
        {"settings.want_command", "a command, such as [\"{{dir}}/Main\"]",
         "[\"{{dir}}/Main\"] 같은 명령"},
        {"settings.unknown_language",
         "{0}: \"{1}\" is none of {2}; a new language needs \"like\", or \"extensions\", "
         "\"source_name\" and "
         "\"run\"",
         "{0}: \"{1}\" 언어는 없습니다(있는 언어: {2}). 새 언어를 추가하려면 \"like\" 키를 적거나 "
         "\"extensions\", \"source_name\", \"run\" 키를 모두 적으세요"},
        {"repository.not_found",
         "no problems/ folder in {0} or above it; go to your repository, or make one with `judge "
         "init`",
         "{0}에도 그 상위 폴더에도 problems/ 폴더가 없습니다. 저장소로 이동하거나 `judge init` "
         "명령으로 만드세요"},
        {"repository.misspelt_id",
         "there is no problem \"{0}\"; the nearest is \"{1}\", and `judge new` makes one",
         "\"{0}\" 문제가 없습니다. 혹시 \"{1}\" 문제인가요? 새 문제는 `judge new` 명령으로 "
         "만드세요"},
        {"repository.unknown_id",
         "there is no problem \"{0}\" in {1}; `judge list` shows them, and `judge new` makes one",
         "{1}에 \"{0}\" 문제가 없습니다. `judge list` 명령으로 확인하거나 `judge new` 명령으로 "
         "만드세요"},
        {"problem.ambiguous_case", "{0} and {1} both belong to case \"{2}\"; remove or rename one",
         "{0}, {1} 둘 다 \"{2}\" 예제의 파일입니다. 하나를 지우거나 이름을 바꾸세요"},
        {"problem.too_deep",
         "{0} is more than {1} folders deep; is a link pointing at its own parent?",
         "{0}: 폴더가 {1}단계보다 깊습니다. 상위 폴더를 가리키는 링크가 있나요?"},
        {"problem.answer_without_input", "{0} has no input beside it, and was not used",
         "{0}: 짝이 되는 입력 파일이 없어 건너뛰었습니다"},
        {"problem.two_programs", "{0} and {1} have the same job; keep one",
         "{0}, {1}의 역할이 같습니다. 하나만 남기세요"},
        {"problem.missing_program", "{0} asks for a program that is not there; add {1}",
         "{0}에 적힌 프로그램이 없습니다. {1} 파일을 추가하세요"},
        {"problem.undeclared_checker", "{0} is not declared in {1}; {2}",
         "{0} 파일이 {1}에 등록되어 있지 않습니다. {2}"},
        {"problem.undeclared_interactor",
         "{0} is not declared in {1}; to use it, name its protocol (testlib or kattis): judge set "
         "{2:q} --interactive --protocol testlib",
         "{0} 파일이 {1}에 등록되어 있지 않습니다. 인터랙터를 쓰려면 프로토콜(testlib, kattis)을 "
         "지정하세요: judge set {2:q} --interactive --protocol testlib"},
        {"problem.source_missing", "{0}: \"source\" names {1}, which is not in that folder",
         "{0}: \"source\"에 적힌 {1} 파일이 그 폴더에 없습니다"},
        {"problem.no_source", "{0} holds no source file; add main.cpp",
         "{0}에 소스 파일이 없습니다. main.cpp 파일을 추가하세요"},
        {"problem.many_sources",
         "{0} holds several sources ({1}); name one as \"source\" in problem.json, or use --source",
         "{0}에 소스 파일이 여러 개 있습니다({1}). problem.json의 \"source\" 키나 --source "
         "옵션으로 하나를 고르세요"},
        {"problem.no_such_source", "there is no file {0}", "{0} 파일이 없습니다"},
        {"problem.unknown_language", "unknown language \"{0}\"; the languages are {1}",
         "\"{0}\" 언어는 없습니다. 쓸 수 있는 언어: {1}"},
        {"problem.unknown_extension",
         "the extension of {0} names no known language; use --language, or add one in .judge.json",
         "{0}의 확장자로는 언어를 알 수 없습니다. --language 옵션을 쓰거나 .judge.json에 언어를 "
         "추가하세요"},
        {"json.too_many", "{0}: more than {1} keys, values and brackets",
         "{0}: 키, 값, 괄호가 {1}개를 넘습니다"},
        {"json.misnamed", "{0} would be ignored; rename it to {1}",
         "{0} 파일은 이름이 달라 읽지 않습니다. 이름을 이렇게 바꾸세요: {1}"},
        {"settings.want_program", "a program's name or path", "프로그램의 이름이나 경로"},
        {"settings.want_new_language", "left out, because this language is built in",
         "없음 (새 언어에만 씁니다)"},
        {"problem.other_language",
         "{0}: \"language\" is {1}, but {2} is in another language; correct it, or leave it out",
         "{0}: \"language\" 값은 {1}인데 {2} 파일은 다른 언어입니다. 값을 고치거나 지우세요"},
        {"problem.declare_checker",
         "to use it, name its protocol (testlib, boj or kattis): judge set {0:q} --checker program "
         "--protocol testlib",
         "체커를 쓰려면 프로토콜(testlib, boj, kattis)을 지정하세요: judge set {0:q} --checker "
         "program --protocol testlib"},
        {"problem.checker_beside_many",
         "{0} would be ignored, because \"many\" runs no checker; {1}",
         "\"many\" 방식은 체커를 실행하지 않아 {0} 파일이 무시됩니다. {1}"},
        {"problem.ignored_checker", "{0} is not used, because {1} asks for another check; {2}",
         "{1}에 다른 비교 방식이 적혀 있어 {0} 파일은 쓰지 않습니다. {2}"},
        {"problem.source_outside",
         "{0}: \"source\" names {1}, which is outside the repository; move it in, or use --source",
         "{0}: \"source\"에 적힌 {1} 파일은 저장소 밖에 있습니다. 저장소 안으로 옮기거나 --source "
         "옵션을 쓰세요"},
        {"problem.leads_outside",
         "{0} is a link that leads outside the repository, to {1}; put a copy in its place",
         "{0} 링크가 저장소 밖을 가리킵니다: {1}. 링크 대신 파일을 복사해 넣으세요"},
        {"output.protected", "nothing was written: {0} names {1}; choose another file",
         "{0}: {1}에는 덮어쓸 수 없습니다. 다른 파일을 지정하세요"},
        {"output.source", "a source", "소스 파일"},
        {"output.case", "a case", "예제 파일"},
        {"output.read", "a file that this command reads", "이 명령이 읽는 파일"},
        {"output.setting", "a setting", "설정 파일"},
    };
    return kTable;
}

}  // namespace judge

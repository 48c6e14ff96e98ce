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
    };
    return kTable;
}

}  // namespace judge

#include "report/words.h"

namespace judge {

std::span<const Wording> gen_wording() {
    static constexpr Wording kTable[] = {
        {"about.gen", "list, print or write out the generated cases",
         "생성 케이스의 목록과 내용을 보거나 파일로 저장합니다"},
        {"help.gen",
         "Usage: judge gen [ID] [CASE...] [OPTIONS]\n\nLists the generated cases of judge run, or "
         "prints the named ones. g12 stands for g12-small.\n\n  --case NAME      another way to "
         "name a case\n  --answer         print the answer instead of the input\n  --out FOLDER    "
         " write NAME.in and NAME.out there: the named cases, or all\n  --force          with "
         "--out: replace files that differ\n  -j, --jobs N     cases at a time (default: all "
         "cores)",
         "사용법: judge gen [ID] [케이스...] [옵션]\n\n"
         "judge run이 쓰는 생성 케이스의 목록을 보여 줍니다. 케이스 이름을 적으면 그 내용을 "
         "출력합니다.\n"
         "g12-small은 g12로 줄여 써도 됩니다.\n\n"
         "  --case NAME      케이스 이름을 옵션으로 지정\n"
         "  --answer         입력 대신 정답을 출력\n"
         "  --out FOLDER     이 폴더에 NAME.in, NAME.out으로 저장 (케이스를 안 적으면 전부)\n"
         "  --force          --out으로 저장할 때 내용이 다른 파일도 덮어쓰기\n"
         "  -j, --jobs N     동시에 만들 케이스 수 (기본값: 모든 코어)"},
        {"gen.no_such_case", "{1} has no generated case named {0}; judge gen {1} lists them",
         "{1} 문제의 생성 케이스 중에 {0} 케이스는 없습니다. judge gen {1} 명령으로 목록을 "
         "확인하세요"},
        {"gen.answer_needs_case", "--answer needs the name of a case",
         "--answer를 쓰려면 케이스 이름도 적으세요"},
        {"gen.no_answer", "{0} has no answer; that takes a reference in {1}",
         "{0} 케이스는 정답이 없습니다. {1}에 정답 코드(reference)를 넣으세요"},
        {"gen.file_differs", "{0} exists with other content, and was left alone",
         "내용이 다른 {0} 파일이 이미 있어 덮어쓰지 않았습니다"},
        {"gen.written", "wrote {0} input{0:s} and {1} answer{1:s} to {2}",
         "{2}에 입력 {0}개와 정답 {1}개를 저장했습니다"},
        {"about.spec", "draft an input.spec from the samples, or check it",
         "예제를 보고 입력 명세의 초안을 만들거나 명세를 검사합니다"},
        {"help.spec",
         "Usage: judge spec [ID] [OPTIONS]\n\nDrafts testcases/ID/input.spec from the fixed "
         "inputs, with ? for each bound to fill in.\nIf that file exists, checks it against the "
         "fixed inputs instead.\n\n  --print          only print a draft",
         "사용법: judge spec [ID] [옵션]\n\n"
         "예제 입력을 보고 입력 명세(testcases/ID/input.spec)의 초안을 만듭니다. ? 자리에 범위를 "
         "채우세요.\n"
         "명세가 이미 있으면 예제 입력과 맞는지 검사합니다.\n\n"
         "  --print          초안을 저장하지 않고 출력만"},
        {"draft.no_samples",
         "there is no small input in {0} to draft from; paste one with judge add {1}",
         "초안을 만들려면 작은 예제가 필요한데 {0}에 없습니다. judge add {1} 명령으로 붙여 "
         "넣으세요"},
        {"draft.written",
         "wrote {0}; put the statement's bounds in place of each ?, then check it with judge spec "
         "{1}",
         "{0}에 초안을 저장했습니다. 문제의 제한을 보고 ? 자리를 채운 뒤 judge spec {1} 명령으로 "
         "검사하세요"},
        {"draft.exists", "{0} accepts the {1} fixed input{1:s}, and plans {2} generated case{2:s}",
         "{0}: 예제 입력 {1}개가 모두 명세에 맞습니다. 생성 케이스는 {2}개입니다"},
        {"about.clean", "empty the cache of programs and generated cases",
         "캐시(컴파일한 프로그램, 생성 케이스)를 비웁니다"},
        {"help.clean",
         "Usage: judge clean\n\nEmpties the cache. All that it holds is made again when needed.",
         "사용법: judge clean\n\n"
         "캐시를 비웁니다. 지운 파일은 필요할 때 다시 만듭니다."},
        {"clean.done", "removed {0} from {1}", "캐시를 비웠습니다: {1} ({0})"},
    };
    return kTable;
}

}  // namespace judge

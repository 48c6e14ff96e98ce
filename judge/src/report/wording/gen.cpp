#include "report/words.h"

namespace judge {

std::span<const Wording> gen_wording() {
    static constexpr Wording kTable[] = {
        {"gen.no_such_case", "{1} has no generated case named {0}; judge gen {1:q} lists them",
         "{1} 문제의 생성 케이스 중에 {0} 케이스는 없습니다. judge gen {1:q} 명령으로 목록을 "
         "확인하세요"},
        {"gen.answer_needs_case", "--answer needs the name of a case",
         "--answer를 쓰려면 케이스 이름도 적으세요"},
        {"gen.no_answer", "{0} has no answer; that takes a reference in {1}",
         "{0} 케이스는 정답이 없습니다. {1}에 정답 코드(reference)를 넣으세요"},
        {"gen.file_differs", "{0} exists with other content, and was left alone",
         "내용이 다른 {0} 파일이 이미 있어 덮어쓰지 않았습니다"},
        {"gen.written", "wrote {0} input{0:s} and {1} answer{1:s} to {2}",
         "{2}에 입력 {0}개와 정답 {1}개를 저장했습니다"},
        {"draft.no_samples",
         "there is no small input in {0} to draft from; paste one with judge add {1:q}",
         "초안을 만들려면 작은 예제가 필요한데 {0}에 없습니다. judge add {1:q} 명령으로 붙여 "
         "넣으세요"},
        {"draft.written",
         "wrote {0}; put the statement's bounds in place of each ?, then check it with judge spec "
         "{1:q}",
         "{0}에 초안을 저장했습니다. 문제의 제한을 보고 ? 자리를 채운 뒤 judge spec {1:q} 명령으로 "
         "검사하세요"},
        {"draft.exists", "{0} accepts the {1} fixed input{1:s}, and plans {2} generated case{2:s}",
         "{0}: 예제 입력 {1}개가 모두 명세에 맞습니다. 생성 케이스는 {2}개입니다"},
        {"clean.done", "removed {0} from {1}", "캐시를 비웠습니다: {1} ({0})"},
    };
    return kTable;
}

}  // namespace judge

#include "report/words.h"

namespace judge {

std::span<const Wording> base_wording() {
    static constexpr Wording kTable[] = {
        {"file.cannot_read", "cannot read {0}: {1}", "{0} 파일을 읽을 수 없습니다: {1}"},
        {"file.cannot_write", "cannot write {0}: {1}", "{0}에 쓸 수 없습니다: {1}"},
        {"file.not_regular", "{0} is not an ordinary file", "{0}: 일반 파일이 아닙니다"},
        {"file.too_large", "{0} holds {1} bytes; the limit for such a file is {2}",
         "{0}: 크기가 {1}바이트입니다. 이런 파일은 {2}바이트까지만 읽습니다"},
        {"system.call_failed", "the system refused {0}: {1}", "시스템 호출 {0} 실패: {1}"},
        {"text.no_iconv", "this system cannot convert from {0} ({1}); save the file as UTF-8",
         "이 시스템은 {0} 인코딩을 변환하지 못합니다({1}). 파일을 UTF-8로 저장하세요"},
        {"text.broken_encoding", "{0} starts as {1} but does not stay so; save it again as UTF-8",
         "{0}: {1} 인코딩으로 시작하지만 중간에 깨져 있습니다. UTF-8로 다시 저장하세요"},
        {"file.dangling", "{0} is a link to {1}, which is not there; mend or remove the link",
         "{0} 링크가 깨져 있습니다(대상: {1}). 링크를 고치거나 지우세요"},
    };
    return kTable;
}

}  // namespace judge

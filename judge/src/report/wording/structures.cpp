#include "report/words.h"

namespace judge {

std::span<const Wording> structures_wording() {
    static constexpr Wording kTable[] = {
        {"structure.tuple_relation", "tuples can be compared only by `=` and `!=`",
         "순서쌍은 `=`, `!=` 연산자로만 비교할 수 있습니다"},
        {"structure.tuple_sizes", "both sides must be tuples of the same length",
         "양쪽 모두 길이가 같은 순서쌍이어야 합니다"},
    };
    return kTable;
}

}  // namespace judge

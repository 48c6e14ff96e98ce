#include "base/text.h"
#include "spec/constraints/kind.h"

namespace judge::spec {

std::span<const ConstraintKind> constraint_kinds() {
    static const ConstraintKind kKinds[] = {
#define JUDGE_CONSTRAINT(name) name##_kind(),
#include "spec/constraints/kinds.inc"
#undef JUDGE_CONSTRAINT
    };
    return kKinds;
}

const ConstraintKind& kind_of(const Model& model, const syntax::Statement& line) {
    // A name of the format wins over a keyword.
    const std::string_view keyword = find_var(model, line.word(0)) == kNone ? line.word(0) : "";
    for (const ConstraintKind& kind : constraint_kinds()) {
        for (const std::string_view word : split_words(kind.words)) {
            if (word == keyword) return kind;
        }
        if (kind.recognises != nullptr && kind.recognises(model, line)) return kind;
    }
    return constraint_kinds().back();
}

}  // namespace judge::spec

#include "spec/model/model.h"

#include "base/text.h"

namespace judge::spec {

bool Loop::ends_at(std::string_view text) const {
    if (!text.starts_with(sentinel)) return false;
    text.remove_prefix(sentinel.size());
    if (trim(text).empty()) return true;
    if (kind != Kind::kArray) return false;
    if (!sentinel.empty()) return is_space(text[0]) || contains(marks, text.substr(0, 1));
    const std::string_view next = trim(text).substr(0, 1);
    return contains(marks, next) && contains(kClosingBrackets, next);
}

bool Model::encloses(int outer, int inner) const {
    while (inner != outer && inner != kNone) inner = loops[inner].parent;
    return inner == outer;
}

bool Model::reads_before(int a, int b) const {
    return std::pair(vars[a].order, a) < std::pair(vars[b].order, b);
}

int Model::last_var(ExprId expr) const {
    int last = kNone;
    for (const int var : exprs[expr].vars) {
        if (last == kNone || reads_before(last, var)) last = var;
    }
    return last;
}

bool Model::is_known_before(ExprId expr, int loop) const {
    const int last = last_var(expr);
    return last == kNone || reads_before(last, loops[loop].index);
}

std::vector<Interval> Model::ranges() const {
    std::vector<Interval> all;
    all.reserve(vars.size());
    for (const Var& var : vars) all.push_back(var.values.range);
    return all;
}

}  // namespace judge::spec

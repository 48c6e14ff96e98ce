#include "spec/model/model.h"

#include "base/text.h"

namespace judge::spec {

bool Loop::ends_at(std::string_view line) const {
    return line.starts_with(sentinel) && trim(line.substr(sentinel.size())).empty();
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

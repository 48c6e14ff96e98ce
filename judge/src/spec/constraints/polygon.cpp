// `polygon x, y`, after any of `simple`, `convex`, `strictly convex`, `clockwise` and
// `counterclockwise`.

#include <numeric>

#include "spec/analysis/phrases.h"
#include "spec/constraints/kind.h"
#include "spec/generate/planning.h"
#include "spec/generate/polygons.h"

namespace judge::spec {
namespace {

// The sides of a strictly convex polygon differ in direction, so only few of them can be short.
// `perimeter` is measured along the axes.
Int most_sharp_corners(Wide perimeter, Int enough) {
    Int corners = 0;
    for (Int length = 1; corners < enough && perimeter >= length; ++length) {
        Wide directions = 0;
        for (Int x = 1; x <= length; ++x) directions += std::gcd(x, length) == 1 ? 4 : 0;
        directions = std::min(directions, perimeter / length);
        corners += static_cast<Int>(directions);
        perimeter -= directions * length;
    }
    return corners;
}

Point box_of(Interval xs, Interval ys) {
    const Interval sides{0, kWidestBox};
    return {static_cast<Int>(sides.clamp(xs.size() - 1)),
            static_cast<Int>(sides.clamp(ys.size() - 1))};
}

struct Polygon : Constraint {
    bool holds(const State& state) const override {
        std::vector<Point> corners;
        for (std::size_t k = 0; k < state.recorded(x).size(); ++k)
            corners.push_back({state.recorded(x)[k], state.recorded(y)[k]});
        if (!is_simple_polygon(corners)) return false;
        const int way = winding_of(corners);
        for (Int corner = 0; is_convex && corner < std::ssize(corners); ++corner) {
            if (turn_at(corners, corner) * way < (is_strict ? 1 : 0)) return false;
        }
        return winding == 0 || winding == way;
    }

    void derive(Model& model) const override {
        const Loop& loop = model.loops[scope.loop];
        derive_rule(model, model.exprs.number(3), loop.count, origin, loop.parent);
        const Wide width = model.vars[x].values.range.size() - 1;
        const Wide height = model.vars[y].values.range.size() - 1;
        if (std::max(width, height) > 2 * Wide{kMaxInt}) return;
        make_room(model, {x, y}, scope.loop, origin);
        if (!is_convex || model.is_only_for_reading) return;
        Wide most = 2 * (width + height);
        if (is_strict) {
            constexpr Int kEnough = 10'000'000;
            const auto enough =
                static_cast<Int>(std::min<Wide>(model.vars[loop.index].values.range.hi, kEnough));
            const Int sharp = most_sharp_corners(most, enough);
            most = 2 * (std::min(width, height) + 1);
            if (sharp < enough) most = std::min<Wide>(most, sharp);
        }
        derive_rule(model, loop.count, model.exprs.number(most), origin, loop.parent);
    }

    // The derived bound on the number of corners is a little above what can be drawn.
    Int adjust(Planning& planning, int /*var*/, Int wish, Interval /*range*/) const override {
        const std::vector<Var>& vars = planning.state.model().vars;
        return most_corners_drawn(wish, box_of(vars[x].values.range, vars[y].values.range));
    }

    std::vector<Point> draw(Int count, Point box, Window window, Random& random) const {
        if (is_convex) return draw_convex_polygon(count, box, is_strict, random);
        std::vector<Point> corners;
        if (window == Window::kNearHigh) corners = draw_convex_polygon(count, box, false, random);
        if (!corners.empty()) return corners;
        return draw_simple_polygon(count, box, window == Window::kHighest, random);
    }

    // Turns it, and moves it into the bounds: by `anchor`, or to where `x[1] = 0` puts a corner.
    void place(Planning& planning, std::vector<Point> corners, Point anchor) const {
        Random& random = planning.random;
        const Int count = std::ssize(corners);
        if (winding == 0 ? random.percent(50) : winding != winding_of(corners))
            std::ranges::reverse(corners);
        const auto shift_of = [&](int var, Int Point::*axis, Int start, Interval room) {
            for (const State::Pin& pin : planning.state.pins(var)) {
                const Int at = corners[(start + pin.position) % count].*axis;
                room = room & Interval{pin.range.lo - at, pin.range.hi - at};
            }
            return room;
        };
        const auto room_of = [&](int var, Int Point::*axis) {
            const auto [low, high] = std::ranges::minmax(corners, {}, axis);
            const Interval bounds = planning.state.lasting_bounds(var);
            return Interval{bounds.lo - low.*axis, bounds.hi - high.*axis};
        };
        const Interval x_room = room_of(x, &Point::x);
        const Interval y_room = room_of(y, &Point::y);
        for (Int start = random.below(count), left = count; left > 0; ++start, --left) {
            const Interval xs = shift_of(x, &Point::x, start, x_room);
            const Interval ys = shift_of(y, &Point::y, start, y_room);
            if (xs.empty() || ys.empty()) continue;
            planning.cells[x] = planning.cells[y] = std::vector<Int>(count);
            for (Int k = 0; k < count; ++k) {
                const Point corner = corners[(start + k) % count];
                planning.cells[x][k] = static_cast<Int>(corner.x + xs.clamp(anchor.x));
                planning.cells[y][k] = static_cast<Int>(corner.y + ys.clamp(anchor.y));
            }
            return;
        }
    }

    // A window that is not the whole range becomes the smallest box that has room.
    void plan(Planning& planning) const override {
        using W = Window;
        const State& state = planning.state;
        Random& random = planning.random;
        const Int count = state.count(scope.loop);
        if (count < 3) return;
        Window window = planning.profile.window;
        if (window == W::kAny) {
            window = random.one_of({W::kFull, W::kFull, W::kTiny, W::kTiny, W::kTiny, W::kScales,
                                    W::kHighest, W::kNearHigh, W::kLowest, W::kEdges});
        }
        const bool is_pinned = !state.pins(x).empty() || !state.pins(y).empty();
        Point whole = box_of(state.lasting_bounds(x), state.lasting_bounds(y));
        if (is_pinned && random.percent(70)) whole = {whole.x - whole.x / 2, whole.y - whole.y / 2};
        const Int widest = std::max(whole.x, whole.y);
        const bool is_low = window == W::kLowest || window == W::kNegative;
        const bool is_small = is_low || window == W::kTiny || window == W::kEdges;
        Int side = is_small ? 2 + random.below(8) : widest;
        if (window == W::kScales) side = 1 + static_cast<Int>(random.of_any_scale(widest));
        for (;; side *= 2) {
            const Point box{std::min(side, whole.x), std::min(side, whole.y)};
            const std::vector<Point> corners = draw(count, box, window, random);
            if (corners.empty() && side < widest) continue;
            const auto anchor_of = [&](Int length) {
                if (window == W::kEdges) return random.one_of({kMinInt, kMaxInt});
                return is_low ? kMinInt : -length / 2;
            };
            if (!corners.empty()) place(planning, corners, {anchor_of(box.x), anchor_of(box.y)});
            return;
        }
    }

    int x = kNone;
    int y = kNone;
    bool is_convex = false;
    bool is_strict = false;
    int winding = 0;  // as winding_of gives it; 0 if either will do
};

void read_polygon(Model& model, const syntax::Statement& line) {
    auto polygon = std::make_unique<Polygon>();
    std::size_t at = 0;
    for (; line.word(at) != "polygon"; ++at) {
        const std::string_view word = line.word(at);
        if (word == "strictly") {
            require_word(model, line, at + 1, "convex");
            polygon->is_strict = true;
        } else if (word == "convex") {
            polygon->is_convex = true;
        } else if ((word == "clockwise" || word == "counterclockwise") && polygon->winding == 0) {
            polygon->winding = word == "clockwise" ? -1 : 1;
        } else if (word != "simple") {
            require_word(model, line, at, "polygon");
        }
    }
    std::vector<int> axes = columns_of(model, line, at + 1);
    require_end(model, line, at + 2);
    const Var& first = model.vars[axes[0]];
    if (axes.size() != 2) model.fail(line.place_of(at + 1), Message("structure.not_a_point"));
    for (const int id : axes) require_numbers(model, id, line.place);
    const syntax::Term& named = line.clauses[at + 1].terms[0];
    const bool has_brackets = named.kind == syntax::Term::Kind::kTuple;
    polygon->x = var_of(model, has_brackets ? named.parts[0] : named);
    polygon->y = axes[0] + axes[1] - polygon->x;
    Scope scope = scope_over(model, axes, {}, line.place);
    scope.loop = first.loop;
    const ExprId count = model.loops[first.loop].count;
    if (polygon->is_strict && model.exprs[count].op == Op::kVar)
        scope.values = {model.last_var(count)};
    add_constraint(model, std::move(polygon), line.place, std::move(scope));
}

}  // namespace

ConstraintKind polygon_kind() {
    return {.words = "polygon convex strictly clockwise counterclockwise",
            .recognises =
                [](const Model& model, const syntax::Statement& line) {
                    return line.word(0) == "simple" && find_var(model, line.word(1)) == kNone &&
                           line.clauses.size() > 2 && !line.word(1).empty();
                },
            .read = read_polygon};
}

}  // namespace judge::spec

#include "spec/generate/case_profile.h"

namespace judge::spec {

namespace {

bool multiplies_sizes(const Model& model, ExprId id) {
    const Expr& expr = model.exprs[id];
    if (expr.vars.size() < 2) return false;
    const auto is_size = [&](int var) { return model.vars[var].role.is_size; };
    return (expr.op == Op::kMultiply && std::all_of(expr.vars.begin(), expr.vars.end(), is_size)) ||
           multiplies_sizes(model, expr.left) || multiplies_sizes(model, expr.right);
}

}  // namespace

unsigned features_of(const Model& model) {
    unsigned features = model.graphs.empty() ? 0U : kGraphs;
    for (const auto& constraint : model.constraints) features |= constraint->features();
    int sizes = 0;
    int amounts = 0;
    for (const Var& var : model.vars) {
        if (var.kind == Var::Kind::kTally && multiplies_sizes(model, var.tally.term))
            features |= kProducts;
        if (var.kind != Var::Kind::kValue) continue;
        for (const Rule& rule : var.values.rules) {
            if (!rule.is_derived && multiplies_sizes(model, rule.excess)) features |= kProducts;
        }
        if (var.role.is_size && !var.role.is_grid && var.values.range.size() > 1) ++sizes;
        if (var.role.is_grid) features |= kGrids;
        if (var.is_text() && !var.role.is_grid) features |= kStrings;
        if (var.role.outer_of != kNone) features |= kBlocks;
        if (var.is_amounts()) ++amounts;
        if (var.loop == kNone || var.role.is_size || var.role.graph != kNone) continue;
        features |= kLists;
        if (var.role.closes_range) features |= kRanges;
        if (var.values.range.size() <= 4) continue;
        features |= kWideLists;
        if (var.values.range.lo < 0) features |= kNegatives;
    }
    if (amounts > 1) features |= kSeveralAmounts;
    if (amounts > 0 && !model.graphs.empty()) features |= kWeightedGraphs;
    return sizes > 1 ? features | kSeveralSizes : features;
}

std::span<const CaseProfile> named_profiles() {
    static constexpr CaseProfile kProfiles[] = {
        {.name = "random"},
        {.name = "highest", .window = Window::kHighest, .lettering = Lettering::kOneLetter},
        {.name = "path",
         .needs = kGraphs,
         .sizes = Sizes::kChain,
         .window = Window::kHighest,
         .scalars = Window::kLowest,
         .shape = Shape::kPath},
        {.name = "path-back",
         .needs = kGraphs,
         .window = Window::kHighest,
         .shape = Shape::kPathBack},
        {.name = "path-down",
         .needs = kGraphs,
         .scalars = Window::kLowest,
         .shape = Shape::kPathDown},
        {.name = "long-ranges",
         .needs = kRanges,
         .window = Window::kNearHigh,
         .spans = Spans::kLong},
        {.name = "snake", .needs = kGrids, .picture = Picture::kSnake},
        {.name = "corner", .needs = kGrids, .picture = Picture::kCorner},
        {.name = "odd-end",
         .needs = kStrings,
         .sizes = Sizes::kHalved,
         .lettering = Lettering::kOddEnd},
        {.name = "many",
         .needs = kBlocks,
         .sizes = Sizes::kMany,
         .window = Window::kAny,
         .order = Order::kAny,
         .scalars = Window::kAny,
         .shape = Shape::kAny,
         .picture = Picture::kAny,
         .lettering = Lettering::kAny},
        {.name = "lowest",
         .sizes = Sizes::kHalved,
         .window = Window::kLowest,
         .shape = Shape::kFormless,
         .lettering = Lettering::kOneLetter},
        {.name = "low-high", .needs = kSeveralAmounts, .contrast = Contrast::kLowFirst},
        {.name = "descending",
         .needs = kWideLists,
         .order = Order::kDescending,
         .scalars = Window::kLowest,
         .spans = Spans::kShort},
        {.name = "ascending",
         .needs = kWideLists,
         .order = Order::kAscending,
         .scalars = Window::kFull,
         .spans = Spans::kShort},
        {.name = "star",
         .needs = kGraphs,
         .order = Order::kDescending,
         .scalars = Window::kLowest,
         .shape = Shape::kStar},
        {.name = "dense", .needs = kGraphs, .sizes = Sizes::kDense, .scalars = Window::kFull},
        {.name = "islands", .needs = kGraphs, .scalars = Window::kFull, .shape = Shape::kIslands},
        {.name = "deep", .needs = kGraphs, .scalars = Window::kLowest, .shape = Shape::kDeep},
        {.name = "binary", .needs = kGraphs, .scalars = Window::kLowest, .shape = Shape::kBinary},
        // Sorted by weight, these edges still come in the order of the path.
        {.name = "path-rising",
         .needs = kWeightedGraphs,
         .order = Order::kAscending,
         .scalars = Window::kLowest,
         .shape = Shape::kPath},
        {.name = "path-back-rising",
         .needs = kWeightedGraphs,
         .order = Order::kAscending,
         .shape = Shape::kPathBack},
        {.name = "high-low", .needs = kSeveralAmounts, .contrast = Contrast::kHighFirst},
        {.name = "lopsided", .needs = kBlocks, .sizes = Sizes::kLopsided},
        {.name = "snake-inverse", .needs = kGrids, .picture = Picture::kSnakeInverse},
        {.name = "sparse", .needs = kGrids, .picture = Picture::kSparse},
        {.name = "crowded", .needs = kGrids, .picture = Picture::kCrowded},
        {.name = "tall",
         .needs = kSeveralSizes,
         .sizes = Sizes::kTall,
         .picture = Picture::kSparse,
         .lettering = Lettering::kFewLetters},
        {.name = "wide",
         .needs = kSeveralSizes,
         .sizes = Sizes::kWide,
         .picture = Picture::kSparse,
         .lettering = Lettering::kFewLetters},
        {.name = "periodic",
         .needs = kStrings,
         .sizes = Sizes::kHalved,
         .order = Order::kPeriodic,
         .lettering = Lettering::kPeriodic},
        {.name = "fibonacci",
         .needs = kStrings,
         .sizes = Sizes::kHalved,
         .lettering = Lettering::kFibonacci},
        {.name = "thue-morse",
         .needs = kStrings,
         .sizes = Sizes::kPiece,
         .lettering = Lettering::kThueMorse},
        {.name = "echo", .needs = kStrings, .lettering = Lettering::kEcho},
        {.name = "needle",
         .needs = kStrings,
         .sizes = Sizes::kPiece,
         .lettering = Lettering::kEcho},
        {.name = "negative", .needs = kNegatives, .window = Window::kNegative},
        {.name = "ties",
         .needs = kWideLists | kStrings,
         .window = Window::kTiny,
         .scalars = Window::kScales,
         .lettering = Lettering::kFewLetters},
        {.name = "short-ranges", .needs = kRanges, .spans = Spans::kShort},
        {.name = "high",
         .needs = kWideLists,
         .window = Window::kNearHigh,
         .scalars = Window::kLowest},
        {.name = "spike",
         .needs = kWideLists,
         .window = Window::kNearLow,
         .order = Order::kSpike,
         .scalars = Window::kFull},
        {.name = "nearly-sorted",
         .needs = kWideLists,
         .order = Order::kNearlySorted,
         .scalars = Window::kScales},
        {.name = "zigzag", .needs = kLists, .order = Order::kZigzag, .scalars = Window::kFull},
        {.name = "scales", .needs = kWideLists, .window = Window::kScales},
        {.name = "multiples",
         .needs = kWideLists,
         .window = Window::kMultiples,
         .scalars = Window::kMultiples},
        {.name = "odd-last",
         .needs = kWideLists,
         .window = Window::kMultiples,
         .order = Order::kOddEnd,
         .scalars = Window::kMultiples},
        {.name = "hill", .needs = kWideLists, .order = Order::kHill, .scalars = Window::kFull},
        {.name = "runs", .needs = kWideLists, .order = Order::kRuns, .scalars = Window::kFull},
        {.name = "equal", .needs = kWideLists, .order = Order::kEqual, .scalars = Window::kFull},
        {.name = "checkers", .needs = kGrids, .picture = Picture::kCheckers},
        {.name = "palindrome", .needs = kStrings, .lettering = Lettering::kPalindrome},
    };
    return kProfiles;
}

const CaseProfile& profile_of(int recipe_profile) {
    static constexpr CaseProfile kFree{
        "free",       0,           Sizes::kAny, Window::kAny,  Order::kAny,
        Window::kAny, Spans::kAny, Shape::kAny, Picture::kAny, Lettering::kAny};
    return recipe_profile < 0 ? kFree : named_profiles()[recipe_profile];
}

}  // namespace judge::spec

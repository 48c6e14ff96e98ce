#include "spec/generate/grid_pattern.h"

#include <numeric>

namespace judge::spec {
namespace {

// Moves the first of `favourites` that is present to `place`.
void promote(std::vector<Int>& values, std::size_t place, std::initializer_list<Int> favourites) {
    for (const Int favourite : favourites) {
        const auto found = std::find(values.begin() + place, values.end(), favourite);
        if (found == values.end()) continue;
        std::rotate(values.begin() + place, found, found + 1);
        return;
    }
}

// Digs from room to room, depth first. Rooms are the cells with two even coordinates.
std::vector<bool> dig_maze(Int rows, Int columns, Random& random) {
    std::vector<bool> is_wall(rows * columns, true);
    is_wall[0] = false;
    for (std::vector<Int> trail{0}; !trail.empty();) {
        const Int here = trail.back();
        const Int steps[] = {here >= 2 * columns ? -columns : 0, here % columns >= 2 ? -1 : 0,
                             here / columns + 2 < rows ? columns : 0,
                             here % columns + 2 < columns ? 1 : 0};
        Int step = 0;
        for (Int options = 0; const Int each : steps) {
            if (is_wall[here + 2 * each] && random.below(++options) == 0) step = each;
        }
        is_wall[here + step] = is_wall[here + 2 * step] = false;
        if (step == 0) {
            trail.pop_back();
        } else {
            trail.push_back(here + 2 * step);
        }
    }
    return is_wall;
}

}  // namespace

Picture any_picture(Random& random) {
    using P = Picture;
    return random.one_of({P::kBlank, P::kBlank, P::kNoise, P::kNoise, P::kNoise, P::kNoise,
                          P::kNoise, P::kSparse, P::kSparse, P::kSparse, P::kCrowded, P::kCrowded,
                          P::kSnake, P::kSnakeInverse, P::kCorner, P::kCheckers});
}

GridPattern::GridPattern(Picture picture, std::vector<Int> values, Int rows, Int columns,
                         bool shuffles, Random& random)
    : picture_(picture),
      values_(std::move(values)),
      rows_(rows),
      columns_(columns),
      specials_(random.below(4)) {
    if (values_.size() == 1) values_.push_back(values_[0]);
    promote(values_, 0, {0, '.', '0'});
    promote(values_, 1, {-1, '#', '*', 'X'});
    if (shuffles && random.percent(25)) random.shuffle(values_);
    if (picture == Picture::kSnakeInverse || picture == Picture::kCrowded)
        std::swap(values_[0], values_[1]);
    noise_ = {values_[0]};
    for (const Int value : values_)
        noise_.insert(noise_.end(), random.one_of({0, 1, 1, 2, 4, 8}), value);
}

// One corridor winds from the top left to the bottom right, along the grid's longer side.
Int GridPattern::snake_at(Int row, Int column) const {
    const bool is_wide = columns_ >= rows_;
    const Int lane = is_wide ? row : column;
    const Int step = is_wide ? column : row;
    const Int gap = lane % 4 == 1 ? std::max(rows_, columns_) - 1 : 0;
    const bool is_last = lane == std::min(rows_, columns_) - 1;
    const bool is_end = row == rows_ - 1 && column == columns_ - 1;
    return values_[lane % 2 == 0 || step == gap || (is_last && is_end) ? 0 : 1];
}

Int GridPattern::at(Int row, Int column, Random& random) const {
    const bool has_special = values_.size() > 2;
    const bool is_start = row == 0 && column == 0;
    if (picture_ == Picture::kNoise) return noise_[random.below(std::ssize(noise_))];
    if (picture_ == Picture::kCorner) return is_start ? values_.back() : values_[0];
    if (picture_ == Picture::kCheckers)
        return is_start ? values_.back() : values_[(row + column) % 2];
    if (picture_ == Picture::kSnake || picture_ == Picture::kSnakeInverse) {
        return is_start && has_special ? values_.back() : snake_at(row, column);
    }
    if (has_special && random.below(rows_ * columns_) <= specials_) {
        return values_[2 + random.below(std::ssize(values_) - 2)];
    }
    const bool is_corner = is_start || (row == rows_ - 1 && column == columns_ - 1);
    return values_[!is_corner && random.percent(5 + 7 * static_cast<int>(specials_)) ? 1 : 0];
}

std::vector<bool> draw_walls(const CaseProfile& profile, Int rows, Int columns, Random& random) {
    Picture picture = profile.picture;
    if (picture == Picture::kAny)
        picture = random.percent(40) ? Picture::kBlank : any_picture(random);
    std::vector<bool> is_wall(rows * columns, profile.window == Window::kLowest);
    if (profile.window == Window::kLowest || profile.window == Window::kHighest) return is_wall;
    if (picture == Picture::kBlank || picture == Picture::kSnakeInverse) {
        // With some walls gone, there are ways of different lengths.
        const int gone = picture == Picture::kBlank ? random.one_of({0, 3, 15, 15, 50}) : 0;
        is_wall = dig_maze(rows, columns, random);
        for (auto&& cell : is_wall) cell = cell && !random.percent(gone);
        return is_wall;
    }
    const GridPattern pattern(picture, {0, 1}, rows, columns, false, random);
    for (Int place = 0; place < rows * columns; ++place)
        is_wall[place] = pattern.at(place / columns, place % columns, random) == 1;
    return is_wall;
}

void meet_quotas(std::vector<Int>& cells, const std::vector<Quota>& quotas,
                 const std::function<Int()>& any_value, Random& random,
                 const std::function<bool(Int, Int)>& may_change) {
    std::map<Int, Int> counts;
    for (const Quota& quota : quotas)
        counts[quota.value] = std::count(cells.begin(), cells.end(), quota.value);
    const auto can_change = [&](Int value, int by) {
        return std::none_of(quotas.begin(), quotas.end(), [&](const Quota& quota) {
            if (quota.value != value) return false;
            return by > 0 ? counts[value] >= quota.count.hi : counts[value] <= quota.count.lo;
        });
    };
    const auto change = [&](Int& cell, Int value) {
        if (cell == value || !can_change(cell, -1) || !can_change(value, 1)) return;
        if (may_change && !may_change(&cell - cells.data(), value)) return;
        --counts[cell];
        ++counts[cell = value];
    };
    std::vector<Int> places;
    for (const Quota& quota : quotas) {
        const Int& count = counts[quota.value];
        if (quota.count.holds(count)) continue;
        places.resize(cells.size());
        std::iota(places.begin(), places.end(), 0);
        random.shuffle(places);
        for (const Int place : places) {
            if (count < quota.count.lo) change(cells[place], quota.value);
            for (int i = 0; i < 8 && count > quota.count.hi && cells[place] == quota.value; ++i) {
                change(cells[place], any_value());
            }
        }
    }
}

}  // namespace judge::spec

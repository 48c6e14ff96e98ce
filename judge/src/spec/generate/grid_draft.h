#pragma once

#include "spec/generate/grid_pattern.h"
#include "spec/generate/planning.h"

namespace judge::spec {

// The values to try in a grid's cells: all that there are, or else its bounds and a few between.
std::vector<Int> palette_of(Planning& planning, int var);
// The quotas that `count` sets on a whole grid, or else on one string.
std::vector<Quota> quotas_over(const State& state, int var, int group);

// The cells of a grid, or of one string, while a constraint repairs them. It keeps to what all the
// others ask of single cells, and to the quotas.
class GridDraft {
  public:
    // Changes the cells that do not suit, and then meets the quotas again.
    GridDraft(Planning& planning, int var, std::vector<Int>& cells);

    // False if the cells are not the whole grid, as when each row is drawn by itself.
    bool is_whole() const { return rows_ * columns_ == std::ssize(cells_); }
    int var() const { return var_; }
    Int rows() const { return rows_; }
    Int columns() const { return columns_; }
    // The row of the input that the draft begins with.
    Int first_row() const { return first_row_; }
    const std::vector<Int>& cells() const { return cells_; }

    bool suits(Int place, Int value) const;
    // Gives a cell one of `values`, if one suits it. Says whether it did.
    bool set(Int place, const std::vector<Int>& values);
    void meet_quotas(const std::function<bool(Int place, Int value)>& may_change);

  private:
    Planning& planning_;
    int var_;
    std::vector<Int>& cells_;
    std::vector<Int> palette_;
    std::vector<Quota> quotas_;
    Int rows_ = 1;
    Int columns_;
    Int first_row_ = 0;
};

}  // namespace judge::spec

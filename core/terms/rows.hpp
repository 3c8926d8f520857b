#pragma once

#include "core/data/dataset.hpp"
#include "core/kernel/block.hpp"
#include "core/support/task.hpp"

namespace logit {

/** Labelled rows of terms, laid out in tiles for the kernels. */
class Rows {
 public:
  /** The terms of each row are unset until they are written. */
  Rows(int count, int termCount);

  [[nodiscard]] int count() const { return count_; }
  /** With the leading 1, and without. */
  [[nodiscard]] int termCount() const { return width_ + 1; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int label(int row) const { return y_[row]; }

  [[nodiscard]] RowTerms<const double> terms(int row) const { return {x_.data() + offset(row)}; }
  RowTerms<double> terms(int row) { return {x_.data() + offset(row)}; }

  /** xᵀx of one row, with its leading 1. */
  [[nodiscard]] double squaredLength(int row) const;

  /** Labels a row and gives the place for its terms. */
  RowTerms<double> place(int row, int label) {
    y_[row] = static_cast<std::uint8_t>(label);
    return terms(row);
  }

  /** Sets one row from a row of another set. */
  void copy(int row, const Rows& source, int sourceRow);
  /** Sets `count` rows from `first` on, which begins a tile, from their labels and their terms, `stride` apart. */
  void fill(int first, int count, const double* x, int stride, const std::uint8_t* y);

  /** The block that starts at `first`, which begins a tile, and stops at `end` or sooner. */
  [[nodiscard]] Block block(int first, int end = kMaxRows) const {
    return Block{x_.data(), y_.data(), std::min(end, count_), width_}.part(first, blockRows_);
  }

  /** The first rows of a set that is filled afresh for each use, up to `kMaxBlockRows` however wide they are. */
  [[nodiscard]] Block head(int count) const { return {x_.data(), y_.data(), count, width_}; }

 private:
  [[nodiscard]] int offset(int row) const { return (row - row % kTileRows) * width_ + row % kTileRows; }

  int count_;
  int width_;
  int blockRows_;
  Vector x_;
  Labels y_;
};

/** Calls `visit(first, end)` for each run of `kMaxBlockRows` out of `count` rows, which cost `rowWork` each. */
Task<> inBlocks(int count, double rowWork, std::function<void(int, int)> visit);

}  // namespace logit

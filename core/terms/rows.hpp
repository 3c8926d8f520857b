#pragma once

#include "core/data/dataset.hpp"
#include "core/kernel/block.hpp"

namespace logit {

/** Labelled rows of terms, laid out for the kernels. The leading 1 of each row is not stored. */
class Rows {
 public:
  /** The terms of each row are unset until they are written through `terms`. */
  Rows(int count, int termCount);

  [[nodiscard]] int count() const { return count_; }
  /** With the leading 1. */
  [[nodiscard]] int termCount() const { return termCount_; }
  [[nodiscard]] int width() const { return static_cast<int>(x_.cols()); }
  [[nodiscard]] int label(int row) const { return y_[row]; }

  /** Terms 1 … termCount − 1 of a row. */
  [[nodiscard]] const double* terms(int row) const { return x_.data() + row * x_.cols(); }
  double* terms(int row) { return x_.data() + row * x_.cols(); }

  /** Labels a row and gives the place for its terms. */
  double* place(int row, int label) {
    y_[row] = static_cast<std::uint8_t>(label);
    if (termCount_ % 2 == 0) terms(row)[termCount_ - 1] = 0;
    return terms(row);
  }

  /** Sets `count` rows from `first` on, from their labels and their terms end to end. */
  void fill(int first, int count, const double* x, const std::uint8_t* y);

  /** The block that starts at `first`, a multiple of `kRowGroup`, and stops at `end` or sooner. */
  [[nodiscard]] Block block(int first, int end = kMaxRows) const {
    return {terms(first), y_.data() + first, std::min(blockRows_, std::min(end, count_) - first), width()};
  }

  /** Copies the chosen rows of another set to the start of this one, and gives them as a block. */
  Block gather(const Rows& source, const int* chosen, int count);

 private:
  int count_;
  int termCount_;
  int blockRows_;
  RowMatrix x_;
  Labels y_;
};

}  // namespace logit

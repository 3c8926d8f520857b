#pragma once

#include <limits>
#include <vector>

#include "core/kernel/block.hpp"
#include "core/support/matrix.hpp"

namespace logit {

/**
 * Standardising, x′ = (x − mean) / deviation for each term after the leading 1, and what it does to weights.
 * Weights and gradients hold one run of terms for each score. With no terms measured, nothing is changed.
 */
class Scaling {
 public:
  explicit Scaling(int measuredTerms = 0);

  /** Every training row goes through `measure`, then through `measureSpread`; then comes `settle`. */
  void measure(RowTerms<double> terms, int rowCount);
  void measureSpread(RowTerms<double> terms);
  void settle(int rowCount);

  /** A constant term becomes 0. Returns whether the row is still small enough to compute with. */
  bool apply(RowTerms<double> terms) const;

  /** Weights that give the same scores on the standardised terms. A constant term's weight joins the bias. */
  [[nodiscard]] Vector toTrained(Vector weights) const;
  [[nodiscard]] Vector toDataUnits(Vector weights) const;
  /** The gradient with respect to the weights in the data's own units. */
  [[nodiscard]] Vector gradientToDataUnits(Vector gradient) const;

  /** Trained weights up to this size are finite in the data's own units too. */
  [[nodiscard]] double weightCeiling() const { return weightCeiling_; }

  /** Of a term from 1 on. The deviation of a constant term is 0. */
  [[nodiscard]] double mean(int term) const { return columns_.empty() ? 0 : columns_[term - 1].mean; }
  [[nodiscard]] double deviation(int term) const { return columns_.empty() ? 1 : columns_[term - 1].deviation; }

 private:
  struct Column {
    double least = kLargest;
    double most = -kLargest;
    double mean = 0;
    /** Sums of (x − mean) / (most − least) and of its square, which neither overflow nor vanish. */
    double drift = 0;
    double squares = 0;
    double deviation = 0;
  };
  static constexpr double kLargest = std::numeric_limits<double>::max();

  /** Calls `change(bias, weight, column)` for every weight but the biases. */
  template <typename Change>
  void forEachWeight(Vector& weights, Change change) const;

  std::vector<Column> columns_;
  double weightCeiling_ = kLargest;
};

}  // namespace logit

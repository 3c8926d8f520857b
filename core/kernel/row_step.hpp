#pragma once

#include "core/kernel/simd.hpp"

namespace logit::kernel {

/** Rows for one-row steps: not in tiles but end to end, with a zero to pad each to an even `width`. */
struct RowList {
  const double* x;
  const std::uint8_t* y;
  int count;
  int width;
};

/**
 * The one-row update of one score's padded weights, θ ← θ − length · (residual · x + l2 · θ), then L1's shrinking.
 * Each step waits for the one before, so the next row's score is summed as the new weights appear.
 * Scores are returned as pairs that add up to them.
 */
class RowStep {
 public:
  RowStep(double length, double l2, double l1, int width)
      : length_(length), decay_(1 - length * l2), shrinkage_(length * l1), width_(width) {}

  [[nodiscard]] simd::Pair score(const double* weights, const double* x) const {
    simd::Pair sum{weights[0], 0};
    for (int j = 0; j < width_; j += 2) sum += simd::load(weights + 1 + j) * simd::load(x + j);
    return sum;
  }

  /** Steps by the row x, whose residual is on both sides of the pair, and gives the score of the row `next`. */
  simd::Pair take(double* weights, const double* x, simd::Pair residual, const double* next) const {
    using namespace simd;
    weights[0] -= length_ * residual[0];
    Pair sum{weights[0], 0};
    for (int j = 0; j < width_; j += 2) {
      Pair theta = both(decay_) * load(weights + 1 + j) - both(length_) * load(x + j) * residual;
      if (shrinkage_ > 0) theta += max(-max(theta, both(-shrinkage_)), both(-shrinkage_));
      store(weights + 1 + j, theta);
      sum += theta * load(next + j);
    }
    return sum;
  }

 private:
  double length_;
  double decay_;
  double shrinkage_;
  int width_;
};

}  // namespace logit::kernel

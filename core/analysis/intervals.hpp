#pragma once

// 95% intervals for what an estimate predicts. Each is Wald's, on the scale of the score.

#include "core/exact/inference.hpp"

namespace logit {

/** The interval of P(y = 1) at each of some cases. The estimate must have statistics, and outlive it. */
class Band : public TaskJob {
 public:
  /** The cases' features are given end to end. */
  Band(const Estimate& estimate, Vector features, int count)
      : estimate_(estimate), features_(std::move(features)), ends_(2 * count) {}

  /** The low end and then the high end, for each case in turn. */
  [[nodiscard]] const Vector& ends() const { return ends_; }

 private:
  Task<> run() override;

  const Estimate& estimate_;
  Vector features_;
  Vector ends_;
};

/**
 * The value of a feature at which P is ½, and the ends of its interval by the delta method. The result is empty unless
 * the estimate has statistics and its one term is a feature, its logarithm or its root. A value that does not exist is
 * not finite.
 */
Vector midpoint(const Estimate& estimate);

}  // namespace logit

#pragma once

#include "core/support/settings.hpp"
#include "core/terms/design.hpp"

namespace logit {

/** L2 adds λ/(2m) · Σθⱼ² to the mean loss and L1 adds λ/m · Σ|θⱼ|. Neither touches a bias. */
class Penalty {
 public:
  Penalty(const Design& design, const Settings& settings);

  /** λ/m for the norm in use, and 0 for the other. */
  [[nodiscard]] double l1() const { return l1_; }
  [[nodiscard]] double l2() const { return l2_; }

  [[nodiscard]] double value(const Vector& weights) const;

  /** Of the smooth part, L2. */
  void addGradient(const Vector& weights, Vector& gradient) const;
  void addHessian(Matrix& hessian) const;

  /** Adds the slope of L1, taken as 0 at a weight of 0. */
  void addSubgradient(const Vector& weights, Vector& gradient) const;
  /** L1's proximal step: each weight moves `length` · λ/m towards 0, and stops there. */
  void shrink(Vector& weights, double length) const;
  /** Turns the smooth gradient into the proximal one: the move of a very short proximal step, over its length. */
  void makeProximal(const Vector& weights, Vector& gradient) const;

 private:
  /** Calls `visit(j)` for every weight but the biases, unless the strength is 0. */
  template <typename Visit>
  void forEachWeight(double strength, Visit visit) const;

  int termCount_;
  int weightCount_;
  double l1_ = 0;
  double l2_ = 0;
};

}  // namespace logit

#pragma once

#include "core/exact/basis.hpp"
#include "core/objective/loss.hpp"

namespace logit {

/**
 * The smooth objective in a basis's working terms: the mean loss plus the L2 penalty.
 * Softmax depends only on differences between classes, so class 0 is held still: its Hessian rows are 0.
 */
class Criterion {
 public:
  /** `ridge` adds ridge/2 · ‖w‖², which gives a sample of the rows an optimum even if it is separated. */
  Criterion(Agenda& agenda, const Basis& basis, int classes, double ridge);

  void evaluate(const Rows& rows, const Vector& weights, Want want);

  [[nodiscard]] double value() const { return value_; }
  [[nodiscard]] const Vector& gradient() const { return gradient_; }
  /** From the last evaluation that wanted it. */
  Matrix& hessian() { return hessian_; }
  /** The first weight that is not held still. */
  [[nodiscard]] int firstFree() const { return scores_ > 1 ? basis_.size() : 0; }

 private:
  void finish();
  void addPenalty();

  Agenda& agenda_;
  const Basis& basis_;
  int scores_;
  double ridge_;
  Loss loss_;
  Want want_ = Want::kGradient;
  Vector weights_;
  double value_ = 0;
  Vector gradient_;
  Matrix hessian_;
};

}  // namespace logit

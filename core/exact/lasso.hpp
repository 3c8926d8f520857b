#pragma once

#include "core/exact/active_set.hpp"
#include "core/exact/basis.hpp"
#include "core/support/cholesky.hpp"

namespace logit {

/**
 * Newton's step under the L1 penalty: the exact minimum of the loss's quadratic model plus the penalty.
 *
 * Each weight is an active-set member with the sign that it takes, and one that never enters is exactly 0.
 */
class Lasso {
 public:
  /** `l1` is λ/m. The basis must not mix terms. */
  Lasso(Agenda& agenda, const Basis& basis, int classes, double l1);

  /** The model is given by its factorised Hessian, and its gradient at these weights. */
  void solve(const Cholesky& hessian, const Vector& weights, const Vector& gradient);

  /** The move to the minimum. */
  [[nodiscard]] const Vector& step() const { return step_; }
  /** stepᵀ·H·step */
  [[nodiscard]] double decrement() const { return decrement_; }

  [[nodiscard]] double penalty(const Vector& weights) const;

 private:
  void addColumn(int weight);
  void offerSteepest();
  void finish();
  [[nodiscard]] double cost(int weight) const;
  [[nodiscard]] Vector timesFactor(Vector weights) const;

  Agenda& agenda_;
  const Basis& basis_;
  int scores_;
  double l1_;

  const Cholesky* hessian_ = nullptr;
  Vector from_;
  /** With H = LLᵀ, the model is ½‖L⁻¹·gradient + Lᵀ·step‖². Each weight moves that along a unit vector. */
  Matrix columns_;
  Vector lengths_;
  ActiveSet search_;
  double startLength_ = 0;
  int offersLeft_ = 0;

  Vector step_;
  double decrement_ = 0;
};

}  // namespace logit

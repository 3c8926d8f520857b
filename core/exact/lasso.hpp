#pragma once

#include "core/exact/active_set.hpp"
#include "core/exact/basis.hpp"
#include "core/support/cholesky.hpp"

namespace logit {

/**
 * Newton's step under the L1 penalty: the exact minimum of the loss's quadratic model plus the penalty.
 *
 * The penalty is on the weights of the scaled terms, so those are what it solves for. Each is an active-set member with
 * the sign that it takes, and one that never enters is exactly 0.
 */
class Lasso {
 public:
  /** `l1` is λ/m. The basis must keep its loadings. */
  Lasso(Agenda& agenda, const Basis& basis, int classes, double l1);

  /** The model is given by its factorised Hessian, and its gradient at these weights of the scaled terms. */
  void solve(const Cholesky& hessian, const Vector& scaledWeights, const Vector& gradient);

  /** Where the minimum is, as weights of the scaled terms, and the move to it in working weights. */
  [[nodiscard]] const Vector& minimum() const { return minimum_; }
  [[nodiscard]] const Vector& step() const { return step_; }
  /** stepᵀ·H·step */
  [[nodiscard]] double decrement() const { return decrement_; }

  [[nodiscard]] double penalty(const Vector& scaledWeights) const;

 private:
  void addColumn(int weight);
  void offerSteepest();
  void finish();
  [[nodiscard]] double cost(int weight) const;
  [[nodiscard]] Vector toWorking(const Vector& scaledWeights) const;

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

  Vector minimum_;
  Vector step_;
  double decrement_ = 0;
};

}  // namespace logit

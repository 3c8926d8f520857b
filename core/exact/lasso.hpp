#pragma once

#include <vector>

#include "core/exact/active_set.hpp"
#include "core/exact/hessian.hpp"

namespace logit {

/**
 * Newton's step under the L1 penalty: the exact minimum of the loss's quadratic model plus the penalty.
 *
 * With H = LLᵀ the model is ½‖Lᵀ·step‖² + gradient·step. Each weight is an active-set member with the sign that it
 * takes, and one that is no member is exactly 0. The search starts from the present weights, so a short step keeps
 * all its digits.
 */
class Lasso {
 public:
  Lasso(Agenda& agenda, const Hessian& hessian, int termCount);

  /** The penalty is Σ costⱼ · |θⱼ|, with a cost for each term. */
  Vector& costs() { return costs_; }
  [[nodiscard]] double cost(int weight) const { return costs_[weight % costs_.size()]; }
  [[nodiscard]] double penalty(const Vector& weights) const;

  /** The terms that are worth a Hessian: those in use, and those that come closest to being worth their cost. */
  [[nodiscard]] std::vector<int> chooseTerms(const Vector& weights, const Vector& gradient) const;

  /** `loss` says how large the gradient's parts are. The vectors must outlive the work. */
  void solve(const Vector& weights, const Vector& gradient, double loss);

  /** The move to the minimum. */
  [[nodiscard]] const Vector& step() const { return step_; }
  /** What the step would gain if the loss had no curvature. */
  [[nodiscard]] double decrement() const { return decrement_; }

 private:
  void addColumn(int column);
  void offerNext();
  void offer(int column, double sign, double size);
  void afterOffer();
  void finish();
  void addToStep(const ActiveSet::Member& member);

  Agenda& agenda_;
  const Hessian& hessian_;
  Vector costs_;

  const Vector* from_ = nullptr;
  const Vector* gradient_ = nullptr;
  /** The columns of Lᵀ, as unit vectors and their lengths. */
  Matrix columns_;
  Vector lengths_;
  ActiveSet search_;
  /** The columns before this have been offered, if their weights are in use. */
  int next_ = 0;
  int offersLeft_ = 0;
  double leastGain_ = 0;

  Vector step_;
  double decrement_ = 0;
};

}  // namespace logit

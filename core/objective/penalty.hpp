#pragma once

#include "core/support/settings.hpp"
#include "core/terms/design.hpp"

namespace logit {

/**
 * ½ Σ ridgeⱼ·θⱼ² + Σ costⱼ·|θⱼ|, which is added to the mean loss. On a design's own terms, L2 sets each ridge to λ/m
 * and L1 each cost. Neither touches a bias.
 */
class Penalty {
 public:
  Penalty(const Design& design, const Settings& settings);

  /**
   * The same penalty for terms that have been divided by these scales, as the exact solver needs it. Under softmax its
   * ridge is on the centred weights, which have the least penalty of all that give the same probabilities.
   */
  [[nodiscard]] Penalty onScaledTerms(const Vector& scales) const;
  /** With more ridge on every weight, the biases too. */
  [[nodiscard]] Penalty withRidge(double extra) const;

  /** λ/m for the norm in use, and 0 for the other. */
  [[nodiscard]] double l1() const { return l1_; }
  [[nodiscard]] double l2() const { return l2_; }
  [[nodiscard]] bool any() const { return l1_ + l2_ > 0; }
  /** For each weight. */
  [[nodiscard]] const Vector& ridge() const { return ridge_; }
  [[nodiscard]] const Vector& costs() const { return costs_; }

  [[nodiscard]] double value(const Vector& weights) const;

  /** Of the smooth part, the ridge. */
  void addGradient(const Vector& weights, Vector& gradient) const;
  void addHessian(Matrix& hessian) const;

  /** Adds the slope of L1, taken as 0 at a weight of 0. */
  void addSubgradient(const Vector& weights, Vector& gradient) const;
  /** L1's proximal step: each weight moves `length` times its cost towards 0, and stops there. */
  void shrink(Vector& weights, double length) const;
  /** Turns the smooth gradient into the proximal one: the move of a very short proximal step, over its length. */
  void makeProximal(const Vector& weights, Vector& gradient) const;

 private:
  /** The weights that the ridge is on: these, or their centred copy in `spare`. */
  const Vector& ridged(const Vector& weights, Vector& spare) const;

  int scores_;
  double l1_;
  double l2_;
  Vector ridge_;
  Vector costs_;
  bool hasRidge_;
  bool centred_ = false;
};

}  // namespace logit

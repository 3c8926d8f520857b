#pragma once

#include "core/exact/basis.hpp"
#include "core/support/cholesky.hpp"

namespace logit {

/** The normal distribution's 97.5% point. */
constexpr double kNormalQuantile = 1.959963984540054;

/** The table that R's `summary(glm(…, family = binomial))` prints. NaN marks what cannot be estimated. */
struct Inference {
  Vector standardErrors;
  Vector zValues;
  Vector pValues;
  /** The ends of the 95% Wald intervals. */
  Vector lower;
  Vector upper;
  Vector oddsRatios;
  double deviance = 0;
  double nullDeviance = 0;
  double aic = 0;
  /** An R for which RᵀR is the weights' covariance. An aliased term's column is 0. */
  Matrix covarianceRoot;
};

/** A job that estimates a design's weights, and their statistics where it can. */
class Estimate : public TaskJob {
 public:
  [[nodiscard]] const Design& design() const { return design_; }
  /** In the data's own units. */
  [[nodiscard]] const Vector& weights() const { return weights_; }
  /** Its vectors are empty where there are no statistics. */
  [[nodiscard]] const Inference& inference() const { return inference_; }
  [[nodiscard]] double bytes() const override { return 8.0 * static_cast<double>(inference_.covarianceRoot.size()); }

 protected:
  explicit Estimate(const Design& design) : design_(design) {}

  const Design& design_;
  Vector weights_;
  Inference inference_;
};

/** For two classes, from the optimum in the data's own units and its Hessian in the basis's working terms. */
Task<Inference> infer(const Basis& basis, const Cholesky& hessian, const Vector& weights, double meanLoss);

/** The least mean loss of a model that has only biases. */
double nullLoss(const Design& design);

}  // namespace logit

#pragma once

#include "core/exact/basis.hpp"
#include "core/support/cholesky.hpp"

namespace logit {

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
};

/** For two classes, from the optimum in the data's own units and its Hessian in the basis's working terms. */
Task<Inference> infer(const Basis& basis, const Cholesky& hessian, const Vector& weights, double meanLoss);

/** The least mean loss of a model that has only biases. */
double nullLoss(const Design& design);

}  // namespace logit

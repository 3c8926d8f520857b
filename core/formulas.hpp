#pragma once

// The model as the derivation states it. Training uses the faster code in kernel/, which is tested against this.
//
// x is a row's terms, starting with 1, and θ has a column of weights for each score. More than two classes have a
// score each. Two classes share one, z, which is the same as class 0 scoring 0 and class 1 scoring z.

#include <algorithm>
#include <cmath>

#include "core/support/limits.hpp"
#include "core/support/matrix.hpp"

namespace logit::formulas {

/** g(z) = 1 / (1 + e⁻ᶻ) */
inline double sigmoid(double z) { return 1 / (1 + std::exp(-z)); }

/** The inverse of the sigmoid. */
inline double logit(double p) { return std::log(p / (1 - p)); }

/** zₖ = θₖᵀx, for every class. */
inline Vector scores(const Matrix& theta, const Vector& x) {
  const Vector z = theta.transpose().lazyProduct(x);
  return z.size() == 1 ? Vector{{0, z[0]}} : z;
}

/** P(k) = exp(zₖ) / Σₗ exp(zₗ). Of (0, z) it is (1 − g(z), g(z)). Subtracting the top score prevents overflow. */
inline Vector softmax(const Vector& z) {
  const Vector e = (z.array() - z.maxCoeff()).exp();
  return e / e.sum();
}

/** ln(P(k) / (1 − P(k))) = zₖ − ln Σₗ≠ₖ exp(zₗ), so that P(k) is the sigmoid of this. */
inline double logOdds(const Vector& z, int k) {
  if (z.size() == 2) return z[k] - z[1 - k];
  Vector others = z;
  others[k] = -HUGE_VAL;
  const double top = others.maxCoeff();
  return z[k] - top - std::log((others.array() - top).exp().sum());
}

/** −ln P(y) = ln(1 + e⁻ᵗ), where t is the log-odds of y. Written so, it keeps its digits at both extremes. */
inline double loss(const Vector& z, int y) {
  const double t = logOdds(z, y);
  return std::max(-t, 0.0) + std::log1p(std::exp(-std::abs(t)));
}

/** ∂loss/∂zₖ = P(k) − [y = k], for each class that has weights. With two classes it is h − y. */
inline Vector residuals(const Vector& z, int y) {
  Vector r = softmax(z);
  r[y] = -sigmoid(-logOdds(z, y));  // P(y) − 1, which a subtraction would round away.
  return r.tail(scoreCount(static_cast<int>(z.size())));
}

/** ∂loss/∂θ = (h − y)x */
inline Matrix gradient(const Vector& x, const Vector& z, int y) { return x.lazyProduct(residuals(z, y).transpose()); }

/** The likeliest class, the lower one in a tie. With two classes, class 1 where z exceeds `cut`, a threshold's logit.
 */
template <typename Scores>
int predicted(const Scores& z, double cut = 0) {
  if (z.size() == 2) return z[1] > cut ? 1 : 0;
  int best = 0;
  for (int k = 1; k < z.size(); ++k) best = z[k] > z[best] ? k : best;
  return best;
}

}  // namespace logit::formulas

#include "core/analysis/intervals.hpp"

#include "core/formulas.hpp"
#include "core/kernel/dense.hpp"
#include "core/support/error.hpp"

namespace logit {
namespace {

/** Half the width of the interval of θᵀx. */
double halfWidth(const Estimate& estimate, const Vector& x) {
  return kNormalQuantile * dense::times(estimate.inference().covarianceRoot, x).norm();
}

}  // namespace

Task<> Band::run() {
  const Terms& terms = estimate_.design().terms();
  Rows expanded(1, terms.count());
  Vector x = Vector::Ones(terms.count());
  for (int row = 0; row < ends_.size() / 2; ++row) {
    terms.expand(features_.data() + row * terms.featureCount(), expanded.terms(0), row);
    for (int j = 1; j < x.size(); ++j) x[j] = expanded.terms(0)[j - 1];
    const double z = dense::dot(estimate_.weights(), x);
    const double reach = halfWidth(estimate_, x);
    if (!std::isfinite(z + reach)) fail("scoreOverflow");
    ends_[2 * row] = formulas::sigmoid(z - reach);
    ends_[2 * row + 1] = formulas::sigmoid(z + reach);
    co_await Spend(1000 + 2.0 * terms.count() * terms.count());
  }
}

Vector midpoint(const Estimate& estimate) {
  const Vector& weights = estimate.weights();
  if (weights.size() != 2 || estimate.inference().standardErrors.size() == 0) return {};
  const Product term = estimate.design().terms().factors(1);
  if (term.size() != 1 || term[0].function == Function::kSin) return {};

  const double centre = -weights[0] / weights[1];
  const double reach = halfWidth(estimate, Vector{{1, centre}}) / std::abs(weights[1]);
  Vector values{{centre, centre - reach, centre + reach}};
  if (term[0].function == Function::kSqrt && centre < 0) return {};
  for (double& value : values) {
    if (term[0].function == Function::kLog) value = std::exp(value);
    if (term[0].function == Function::kSqrt) value = value < 0 ? 0 : value * value;
  }
  return values;
}

}  // namespace logit

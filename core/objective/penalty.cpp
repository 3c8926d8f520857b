#include "core/objective/penalty.hpp"

#include <algorithm>
#include <cmath>

namespace logit {
namespace {

double softThreshold(double value, double amount) { return value - std::clamp(value, -amount, amount); }

}  // namespace

Penalty::Penalty(const Design& design, const Settings& settings)
    : termCount_(design.termCount()), weightCount_(design.weightCount()) {
  (settings.penalty == Norm::kL1 ? l1_ : l2_) = settings.lambda / design.training().count();
}

template <typename Visit>
void Penalty::forEachWeight(double strength, Visit visit) const {
  for (int bias = 0; strength > 0 && bias < weightCount_; bias += termCount_) {
    for (int j = bias + 1; j < bias + termCount_; ++j) visit(j);
  }
}

double Penalty::value(const Vector& weights) const {
  double sum = 0;
  forEachWeight(l2_, [&](int j) { sum += l2_ / 2 * weights[j] * weights[j]; });
  forEachWeight(l1_, [&](int j) { sum += l1_ * std::abs(weights[j]); });
  return sum;
}

void Penalty::addGradient(const Vector& weights, Vector& gradient) const {
  forEachWeight(l2_, [&](int j) { gradient[j] += l2_ * weights[j]; });
}

void Penalty::addHessian(Matrix& hessian) const {
  forEachWeight(l2_, [&](int j) { hessian(j, j) += l2_; });
}

void Penalty::addSubgradient(const Vector& weights, Vector& gradient) const {
  forEachWeight(l1_, [&](int j) { gradient[j] += weights[j] == 0 ? 0 : std::copysign(l1_, weights[j]); });
}

void Penalty::shrink(Vector& weights, double length) const {
  forEachWeight(l1_, [&](int j) { weights[j] = softThreshold(weights[j], length * l1_); });
}

void Penalty::makeProximal(const Vector& weights, Vector& gradient) const {
  addSubgradient(weights, gradient);
  forEachWeight(l1_, [&](int j) {
    if (weights[j] == 0) gradient[j] = softThreshold(gradient[j], l1_);
  });
}

}  // namespace logit

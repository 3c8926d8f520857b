#include "core/objective/penalty.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/objective/scores.hpp"

namespace logit {
namespace {

double softThreshold(double value, double amount) { return value - std::clamp(value, -amount, amount); }

Vector allButBiases(const Design& design, double strength) {
  Vector strengths = Vector::Constant(design.weightCount(), strength);
  for (int bias = 0; bias < strengths.size(); bias += design.termCount()) strengths[bias] = 0;
  return strengths;
}

}  // namespace

Penalty::Penalty(const Design& design, const Settings& settings)
    : scores_(scoreCount(design.classCount())),
      l1_(settings.penalty == Norm::kL1 ? settings.lambda / design.training().count() : 0),
      l2_(settings.penalty == Norm::kL2 ? settings.lambda / design.training().count() : 0),
      ridge_(allButBiases(design, l2_)),
      costs_(allButBiases(design, l1_)),
      hasRidge_(l2_ > 0) {}

Penalty Penalty::onScaledTerms(const Vector& scales) const {
  Penalty scaled = *this;
  scaled.ridge_.resize(scales.size() * scores_);
  scaled.costs_.resize(scales.size() * scores_);
  for (int j = 0; j < scaled.ridge_.size(); ++j) {
    const Eigen::Index term = j % scales.size();
    // In this form neither overflows.
    scaled.ridge_[j] = ridge_[term] / scales[term] / scales[term];
    scaled.costs_[j] = std::min(costs_[term] / scales[term], std::numeric_limits<double>::max());
  }
  scaled.centred_ = scores_ > 1;
  return scaled;
}

Penalty Penalty::withRidge(double extra) const {
  Penalty more = *this;
  more.ridge_.array() += extra;
  more.hasRidge_ = true;
  return more;
}

const Vector& Penalty::ridged(const Vector& weights, Vector& spare) const {
  if (!centred_) return weights;
  centreOverClasses(spare = weights, scores_, static_cast<int>(weights.size()) / scores_);
  return spare;
}

double Penalty::value(const Vector& weights) const {
  const double lasso = l1_ > 0 ? costs_.dot(weights.cwiseAbs()) : 0;
  if (!hasRidge_) return lasso;
  Vector spare;
  const Vector& theta = ridged(weights, spare);
  return lasso + ridge_.cwiseProduct(theta).dot(theta) / 2;
}

void Penalty::addGradient(const Vector& weights, Vector& gradient) const {
  Vector spare;
  if (hasRidge_) gradient += ridge_.cwiseProduct(ridged(weights, spare));
}

void Penalty::addHessian(Matrix& hessian) const {
  hessian.diagonal() += ridge_;
  const Eigen::Index terms = ridge_.size() / scores_;
  for (int j = 0; centred_ && j < ridge_.size(); ++j) {
    for (Eigen::Index i = j % terms; i < ridge_.size(); i += terms) hessian(i, j) -= ridge_[j] / scores_;
  }
}

void Penalty::addSubgradient(const Vector& weights, Vector& gradient) const {
  if (l1_ > 0) gradient += costs_.cwiseProduct(weights.cwiseSign());
}

void Penalty::shrink(Vector& weights, double length) const {
  for (int j = 0; l1_ > 0 && j < weights.size(); ++j) weights[j] = softThreshold(weights[j], length * costs_[j]);
}

void Penalty::makeProximal(const Vector& weights, Vector& gradient) const {
  for (int j = 0; j < weights.size(); ++j) {
    gradient[j] =
        weights[j] == 0 ? softThreshold(gradient[j], costs_[j]) : gradient[j] + std::copysign(costs_[j], weights[j]);
  }
}

}  // namespace logit

#include "core/exact/criterion.hpp"

#include "core/kernel/dense.hpp"

namespace logit {

Criterion::Criterion(Agenda& agenda, int termCount, int classes)
    : agenda_(agenda), scores_(scoreCount(classes)), ridge_(dense::zeros(termCount)), loss_(termCount, classes) {}

void Criterion::evaluate(const Rows& rows, const Vector& weights, Want want) {
  rows_ = &rows;
  weights_ = weights;
  want_ = want;
  loss_.start(weights, want);
  agenda_.repeat([this] { return !loss_.advance(*rows_, agenda_.budget()); });
  agenda_.then(this, &Criterion::finish);
}

void Criterion::finish() {
  const int count = static_cast<int>(weights_.size());
  const int terms = count / scores_;
  value_ = loss_.value();
  loss_.gradient(gradient_);
  // Of all the weights that give the same probabilities, the centred ones have the least penalty.
  centreOverClasses(weights_, scores_, terms);
  for (int j = 0; j < count; ++j) {
    const double slope = ridge_[j % terms] * weights_[j];
    value_ += slope * weights_[j] / 2;
    gradient_[j] += slope;
  }
  if (want_ != Want::kHessian) return;

  agenda_.budget().spend(10.0 * count * count);
  loss_.hessian(hessian_);
  for (int j = 0; j < count; ++j) {
    hessian_(j, j) += ridge_[j % terms];
    if (scores_ == 1) continue;
    for (int i = j % terms; i < count; i += terms) hessian_(i, j) -= ridge_[j % terms] / scores_;
    if (j < terms) hessian_(j, j) = 0;
  }
}

}  // namespace logit

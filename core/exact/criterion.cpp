#include "core/exact/criterion.hpp"

#include "core/kernel/dense.hpp"

namespace logit {

Criterion::Criterion(Agenda& agenda, const Basis& basis, int classes, double ridge)
    : agenda_(agenda), basis_(basis), scores_(scoreCount(classes)), ridge_(ridge), loss_(basis.size(), classes) {}

void Criterion::evaluate(const Rows& rows, const Vector& weights, Want want) {
  weights_ = weights;
  want_ = want;
  loss_.start(weights, want);
  agenda_.repeat([this, &rows] { return !loss_.advance(rows, agenda_.budget()); });
  agenda_.then(this, &Criterion::finish);
}

void Criterion::finish() {
  const int count = static_cast<int>(weights_.size());
  agenda_.budget().spend(10.0 * count * count);
  value_ = loss_.value() + ridge_ / 2 * dense::dot(weights_, weights_);
  loss_.gradient(gradient_);
  dense::add(gradient_, ridge_, weights_);
  if (want_ == Want::kHessian) loss_.hessian(hessian_);
  if (basis_.penaltyHessian().size() > 0) addPenalty();
  for (int j = 0; j < count && want_ == Want::kHessian; ++j) {
    hessian_(j, j) = j < firstFree() ? 0 : hessian_(j, j) + ridge_;
  }
}

/** Of all the weights that give the same probabilities, the centred ones have the least penalty. */
void Criterion::addPenalty() {
  const int size = basis_.size();
  centreOverClasses(weights_, scores_, size);
  for (int k = 0; k < scores_; ++k) {
    Vector slopes = dense::zeros(size);
    value_ += basis_.addPenalty(dense::slice(&weights_[k * size], size), slopes);
    dense::add(&gradient_[k * size], 1, slopes.data(), size);
    for (int j = 0; j < hessian_.cols() && want_ == Want::kHessian; ++j) {
      const double share = (j / size == k ? 1 : 0) - (scores_ > 1 ? 1.0 / scores_ : 0);
      dense::add(&hessian_(k * size, j), share, &basis_.penaltyHessian()(0, j % size), size);
    }
  }
}

}  // namespace logit

#include "core/exact/lasso.hpp"

#include <cmath>

#include "core/kernel/dense.hpp"
#include "core/support/error.hpp"

namespace logit {

Lasso::Lasso(Agenda& agenda, const Basis& basis, int classes, double l1)
    : agenda_(agenda), basis_(basis), scores_(scoreCount(classes)), l1_(l1) {}

double Lasso::cost(int weight) const {
  const int term = weight % basis_.sourceSize();
  return term == 0 ? 0 : l1_ / basis_.scale(term);
}

double Lasso::penalty(const Vector& scaledWeights) const {
  double sum = 0;
  for (int j = 0; j < scaledWeights.size(); ++j)
    sum += scaledWeights[j] == 0 ? 0 : cost(j) * std::abs(scaledWeights[j]);
  return sum;
}

void Lasso::solve(const Cholesky& hessian, const Vector& scaledWeights, const Vector& gradient) {
  const int count = scores_ * basis_.sourceSize();
  hessian_ = &hessian;
  from_ = scaledWeights;
  Vector start = hessian.forward(gradient);
  dense::add(start, -1, hessian.timesFactor(toWorking(from_)));
  startLength_ = dense::norm(start);
  search_.start(start, 1e-12);
  offersLeft_ = 100 + 50 * count;
  columns_ = dense::zeros(hessian.rank(), count);
  lengths_ = dense::zeros(count);
  agenda_.forEach(count, 2.0 * hessian.rank() * hessian.rank(), [this](int weight) { addColumn(weight); });
  agenda_.then(this, &Lasso::offerSteepest);
}

Vector Lasso::toWorking(const Vector& scaledWeights) const {
  const int size = basis_.size();
  const int terms = basis_.sourceSize();
  Vector working = dense::zeros(scores_ * size);
  // Softmax's working weights are measured from those of class 0.
  for (int k = scores_ > 1 ? 1 : 0; k < scores_; ++k) {
    Vector own = dense::slice(&scaledWeights[k * terms], terms);
    if (k > 0) dense::add(own.data(), -1, scaledWeights.data(), terms);
    dense::add(&working[k * size], 1, dense::times(basis_.loadings(), own).data(), size);
  }
  return working;
}

void Lasso::addColumn(int weight) {
  const Vector column = hessian_->timesFactor(toWorking(dense::unit(from_.size(), weight)));
  const double length = lengths_[weight] = dense::norm(column);
  if (length > 0) dense::add(&columns_(0, weight), 1 / length, column.data(), column.size());
}

void Lasso::offerSteepest() {
  agenda_.budget().spend(2.0 * static_cast<double>(columns_.size()));
  Vector slopes = dense::transposeTimes(columns_, columns_.cols(), search_.point());
  for (const ActiveSet::Member& member : search_.members()) slopes[member.id / 2] = 0;
  int best = -1;
  // Smaller slopes are the rounding of the point, or of the columns.
  double steepest = 1e-14 * startLength_ + 1e-10 * dense::norm(search_.point());
  for (int j = 0; j < slopes.size(); ++j) {
    const double gain = std::abs(slopes[j]) - cost(j) / lengths_[j];
    if (gain > steepest) steepest = gain, best = j;
  }
  if (best < 0 || search_.unbounded()) return finish();
  if (--offersLeft_ == 0) fail("noPreciseFit");

  const bool negative = slopes[best] > 0;
  Vector column = dense::zeros(columns_.rows());
  dense::add(column.data(), negative ? -1 : 1, &columns_(0, best), column.size());
  search_.offer({2 * best + (negative ? 1 : 0), cost(best) / lengths_[best], cost(best) == 0}, column);
  agenda_.await(search_);
  agenda_.then(this, &Lasso::offerSteepest);
}

void Lasso::finish() {
  minimum_ = dense::zeros(lengths_.size());
  for (const ActiveSet::Member& member : search_.members()) {
    minimum_[member.id / 2] = (member.id % 2 == 0 ? member.value : -member.value) / lengths_[member.id / 2];
  }
  Vector change = minimum_;
  dense::add(change, -1, from_);
  step_ = toWorking(change);
  const Vector move = hessian_->timesFactor(step_);
  decrement_ = dense::dot(move, move);
}

}  // namespace logit

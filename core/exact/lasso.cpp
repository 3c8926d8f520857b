#include "core/exact/lasso.hpp"

#include <cmath>

#include "core/kernel/dense.hpp"
#include "core/support/error.hpp"

namespace logit {

Lasso::Lasso(Agenda& agenda, const Basis& basis, int classes, double l1)
    : agenda_(agenda), basis_(basis), scores_(scoreCount(classes)), l1_(l1) {}

double Lasso::cost(int weight) const {
  const int term = weight % basis_.size();
  return term == 0 ? 0 : l1_ / basis_.scale(term);
}

double Lasso::penalty(const Vector& weights) const {
  double sum = 0;
  for (int j = 0; j < weights.size(); ++j) sum += weights[j] == 0 ? 0 : cost(j) * std::abs(weights[j]);
  return sum;
}

void Lasso::solve(const Cholesky& hessian, const Vector& weights, const Vector& gradient) {
  const int count = scores_ * basis_.size();
  hessian_ = &hessian;
  from_ = weights;
  Vector start = hessian.forward(gradient);
  dense::add(start, -1, timesFactor(from_));
  startLength_ = dense::norm(start);
  search_.start(start, 1e-12);
  offersLeft_ = 100 + 50 * count;
  columns_ = dense::zeros(hessian.rank(), count);
  lengths_ = dense::zeros(count);
  agenda_.forEach(count, 2.0 * hessian.rank() * hessian.rank(), [this](int weight) { addColumn(weight); });
  agenda_.then(this, &Lasso::offerSteepest);
}

/** Lᵀ·weights. Softmax's Hessian holds class 0 still, so the other classes are measured from it. */
Vector Lasso::timesFactor(Vector weights) const {
  for (int k = 1; k < scores_; ++k) dense::add(&weights[k * basis_.size()], -1, weights.data(), basis_.size());
  return hessian_->timesFactor(weights);
}

void Lasso::addColumn(int weight) {
  const Vector column = timesFactor(dense::unit(from_.size(), weight));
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
  step_ = dense::zeros(from_.size());
  for (const ActiveSet::Member& member : search_.members()) {
    step_[member.id / 2] = (member.id % 2 == 0 ? member.value : -member.value) / lengths_[member.id / 2];
  }
  dense::add(step_, -1, from_);
  const Vector move = timesFactor(step_);
  decrement_ = dense::dot(move, move);
}

}  // namespace logit

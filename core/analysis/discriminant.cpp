#include "core/analysis/discriminant.hpp"

#include <cmath>

#include "core/kernel/dense.hpp"
#include "core/objective/scores.hpp"
#include "core/support/cholesky.hpp"

namespace logit {

Task<> Discriminant::findMoments() {
  const Rows& rows = design_.training();
  const int width = rows.width();
  means_.setZero(width, design_.classCount());
  covariance_.setZero(width, width);
  ClassCounts seen{};
  Vector offset(width);
  // Welford's updates, which give a term that is constant within each class a spread of exactly 0.
  for (int row = 0; row < rows.count(); ++row) {
    const int k = rows.label(row);
    const double count = ++seen[k];
    for (int j = 0; j < width; ++j) {
      offset[j] = rows.terms(row)[j] - means_(j, k);
      means_(j, k) += offset[j] / count;
      dense::add(&covariance_(0, j), offset[j] * (count - 1) / count / rows.count(), offset.data(), j + 1);
    }
    co_await Spend(100 + width * (width + 50.0));
  }
  for (int j = 0; j < width; ++j) {
    for (int i = 0; i < j; ++i) covariance_(j, i) = covariance_(i, j);
  }
}

Task<> Discriminant::run() {
  co_await findMoments();
  const int classes = design_.classCount();
  const int width = design_.training().width();
  const ClassCounts& counts = design_.classCounts();
  Cholesky pooled;
  pooled.start(covariance_);
  co_await pooled;

  Vector weights = Vector::Zero(design_.weightCount());
  for (int k = 1; k < classes; ++k) {
    if (counts[0] == 0 || counts[k] == 0) co_return;
    const Vector difference = means_.col(k) - means_.col(0);
    const Vector slopes = pooled.solve(difference);
    // An aliased term's equation follows from the others. One that has no spread within the classes is left unsolved.
    const Vector solved = dense::times(covariance_, slopes);
    double bias = std::log(1.0 * counts[k] / counts[0]);
    double* run = &weights[scoreOf(k, classes) * (width + 1)];
    for (int j = 0; j < width; ++j) {
      if (!(std::abs(solved[j] - difference[j]) < 1e-5)) co_return;
      bias -= slopes[j] * (means_(j, k) + means_(j, 0)) / 2;
      run[j + 1] = slopes[j];
    }
    run[0] = bias;
    co_await Spend(10.0 * width * width);
  }
  centreOverClasses(weights, scoreCount(classes), width + 1);
  weights = design_.scaling().toDataUnits(weights);
  if (weights.allFinite()) weights_ = weights;
}

Vector Discriminant::mean(int k) const {
  const Scaling& scaling = design_.scaling();
  Vector values(design_.classCounts()[k] > 0 ? means_.rows() : 0);
  for (int j = 0; j < values.size(); ++j) values[j] = scaling.mean(j + 1) + scaling.deviation(j + 1) * means_(j, k);
  return values;
}

Vector Discriminant::covariance(int row) const {
  const Scaling& scaling = design_.scaling();
  Vector values(covariance_.rows());
  for (int j = 0; j < values.size(); ++j) {
    values[j] = covariance_(j, row) * (scaling.deviation(j + 1) * scaling.deviation(row + 1));
  }
  return values;
}

}  // namespace logit

#include "core/scene/score_view.hpp"

#include <algorithm>

#include "core/support/random.hpp"

namespace logit {
namespace {

/** Enough rows to find a direction for a picture. */
constexpr int kDirectionRows = 2000;
/** Where the power method needs more steps, the leading directions show about as much as each other. */
constexpr int kPowerSteps = 60;

/** Makes a vector's length 1 without overflow, and gives what it was. A vector of zeros stays. */
double makeUnit(Eigen::Ref<Vector> vector) {
  const double largest = vector.size() > 0 ? vector.cwiseAbs().maxCoeff() : 0;
  if (largest == 0) return 0;
  vector /= largest;
  const double length = vector.norm();
  vector /= length;
  return largest * length;
}

/**
 * The first principal direction of centred columns of length 1 or less, by the power method; zeros if nothing is left
 * of them. Its start is fixed, so the direction and its sign move smoothly as the columns do.
 */
Task<Vector> principalDirection(const Matrix& columns) {
  Random random(0);
  Vector direction(columns.cols());
  for (double& entry : direction) entry = 1 + random.uniform();
  for (int step = 0; step < kPowerSteps; ++step) {
    const Vector places = columns * direction;
    Vector next = columns.transpose() * places;
    if (makeUnit(next) < 1e-20) co_return Vector::Zero(next.size());
    direction.swap(next);
    if ((direction - next).norm() < 1e-9) break;
    co_await Spend(8.0 * static_cast<double>(columns.size()));
  }
  co_return direction;
}

}  // namespace

Task<> ScorePlaces::run() {
  const bool plane = scores_.design().classCount() == 3;
  across_.resize(scores_.design().data().rowCount());
  up_.resize(plane ? across_.size() : 0);
  for (const RowSet set : kRowSets) {
    co_await scores_.forEach(set, [this, plane](int row, const RowScores::Row& z) {
      if (plane) {
        across_[row] = z[1] - z[0];
        up_[row] = z[2] - z[0];
        return;
      }
      double best = -HUGE_VAL;
      for (int k = 0; k < z.size(); ++k) best = k == focus_ ? best : std::max(best, z[k]);
      across_[row] = z[focus_] - best;
    });
  }
}

Residue::Residue(const Design& design, const Vector& weights, int focus) : design_(design) {
  Matrix theta = Matrix::Zero(design.termCount(), design.classCount());
  theta.rightCols(scoreCount(design.classCount())).reshaped() = design.trainedWeights(weights);
  slopes_ = (theta.col(focus) - theta.rowwise().mean()).tail(design.termCount() - 1);
  makeUnit(slopes_);
}

Task<> Residue::run() {
  const Rows& training = design_.training();
  const int count = std::min(training.count(), kDirectionRows);
  const int width = training.width();
  Matrix x(count, width);
  Vector means(width);
  Vector lengths(width);
  for (int j = 0; j < width; ++j) {
    for (int i = 0; i < count; ++i) x(i, j) = training.terms(static_cast<int>(1LL * i * training.count() / count))[j];
    // Measured from its first value, a constant term is exactly 0.
    const double first = x(0, j);
    x.col(j).array() -= first;
    const double offset = x.col(j).mean();
    x.col(j).array() -= offset;
    means[j] = first + offset;
    lengths[j] = makeUnit(x.col(j));
    co_await Spend(40.0 * count);
  }

  // Each term loses its least-squares line on the score z = Xw.
  Vector w = slopes_.cwiseProduct(lengths);
  makeUnit(w);
  Vector z = x * w;
  const double spread = makeUnit(z);
  const Vector lines = x.transpose() * z;
  x -= z * lines.transpose();
  Vector direction = co_await principalDirection(x);
  if (spread > 0) direction -= w * (lines.dot(direction) / spread);

  const Vector perTerm = (lengths.array() > 0).select(direction.array() * std::sqrt(count) / lengths.array(), 0);
  places_.resize(design_.data().rowCount());
  int testRows = 0;
  co_await inBlocks(design_.data().rowCount(), 8.0 * (width + 2), [&](int first, int end) {
    for (int row = first; row < end; ++row) {
      const RowTerms terms =
          design_.heldOut()[row] == 1 ? design_.test().terms(testRows++) : training.terms(row - testRows);
      double place = 0;
      for (int j = 0; j < width; ++j) place += perTerm[j] * (terms[j] - means[j]);
      places_[row] = place;
    }
  });
}

Task<> Misplacement::run() {
  const Dataset& data = scores_.design().data();
  rows_.resize(data.rowCount());
  for (const RowSet set : kRowSets) {
    co_await scores_.forEach(set, [this](int row, const RowScores::Row& z) {
      rows_[row] = static_cast<std::uint8_t>(formulas::predicted(z, cut_));
    });
  }
  co_await inBlocks(data.rowCount(), 10.0 * (scores_.design().weightCount() + 10), [&](int first, int end) {
    for (int row = first; row < end; ++row) {
      slice_.held[slice_.xFeature] = data.row(row)[slice_.xFeature];
      if (slice_.yFeature >= 0) slice_.held[slice_.yFeature] = data.row(row)[slice_.yFeature];
      rows_[row] = formulas::predicted(scores_.model().scores(slice_.held.data(), row), cut_) == rows_[row] ? 0 : 1;
    }
  });
}

}  // namespace logit

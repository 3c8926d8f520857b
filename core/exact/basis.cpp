#include "core/exact/basis.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "core/kernel/dense.hpp"
#include "core/kernel/linear.hpp"

namespace logit {
namespace {

/** Rows are written two tiles at a time, which keeps the scratch rows in the first-level cache. */
constexpr int kChunkRows = 2 * kTileRows;
/** A centre and a scale need only be right within a factor of a few, which the median of so many values is. */
constexpr int kProbeRows = 21;
/** A term this many scales from 0 would cost the Hessian two digits. */
constexpr double kOffCentre = 8;
/** Terms whose scales are within this factor of 1 suit the solver's rules of thumb as they are. */
constexpr double kTameScale = 20;
/** A bound on all the terms that is no larger serves as each one's reach, which saves a pass over the rows. */
constexpr double kTameBound = 1e4;
/** A sample that shows no more cancellation than this is six digits clear of aliasing, and whitens well enough. */
constexpr double kClearOfAliasing = 1e7;
/** The squares of a million scaled terms of this size are far from overflow. */
constexpr double kLargestScaled = 1e100;

/** Of the first `count` values. Counting is quick enough for so few. */
double median(const std::array<double, kProbeRows>& values, int count) {
  double best = std::numeric_limits<double>::infinity();
  for (int i = 0; i < count; ++i) {
    int atMost = 0;
    for (int j = 0; j < count; ++j) atMost += values[j] <= values[i] ? 1 : 0;
    if (2 * atMost >= count) best = std::min(best, values[i]);
  }
  return best;
}

}  // namespace

Basis::Basis(Agenda& agenda, const Design& design, const Rows& source, double l2)
    : agenda_(agenda),
      design_(design),
      source_(source),
      l2_(l2),
      scratch_(kChunkRows, source.termCount()),
      centres_(dense::zeros(source.termCount())),
      scales_(centres_),
      reaches_(centres_),
      magnitudes_(centres_),
      transform_(Matrix::Identity(source.termCount(), source.termCount())),
      workingReaches_(centres_),
      terms_(allTerms(source.termCount())),
      triangle_(agenda) {
  scales_[0] = magnitudes_[0] = workingReaches_[0] = 1;
}

void Basis::build() {
  agenda_.forEach(sourceSize() - 1, 4 * kProbeRows * kProbeRows, [this](int j) { findCentre(j + 1); });
  agenda_.then(this, &Basis::findReaches);
}

bool Basis::tame() const {
  for (int j = 1; j < sourceSize(); ++j) {
    if (!(scales_[j] > 1 / kTameScale && scales_[j] < kTameScale && centres_[j] == 0)) return false;
  }
  return true;
}

void Basis::findReaches() {
  if (tame() && design_.termBound() < kTameBound) {
    reaches_.setConstant(design_.termBound());
  } else {
    agenda_.forEach(source_.count(), 8.0 * sourceSize(), [this](int row) {
      const RowTerms x = source_.terms(row);
      const double* centres = centres_.data() + 1;
      double* reaches = reaches_.data() + 1;
      for (int j = 0, features = source_.width(); j < features; ++j) {
        const double distance = std::abs(x[j] - centres[j]);
        if (distance > reaches[j]) reaches[j] = distance;
      }
    });
  }
  agenda_.then(this, &Basis::settleScales);
}

/** Medians, because a mean that one far point has dragged off would round away the differences among the rest. */
void Basis::findCentre(int term) {
  const int count = std::min(kProbeRows, source_.count());
  std::array<double, kProbeRows> values{};
  for (int i = 0; i < count; ++i) values[i] = source_.terms(i * source_.count() / count)[term - 1];
  centres_[term] = median(values, count);
  int differing = 0;
  for (int i = 0; i < count; ++i) {
    if (values[i] != centres_[term]) values[differing++] = std::abs(values[i] - centres_[term]);
  }
  scales_[term] = median(values, differing);

  // Standardising hides how large the values were when they were rounded.
  const Scaling& scaling = design_.scaling();
  const double hidden = scaling.deviation(term) > 0 ? scaling.mean(term) / scaling.deviation(term) : 0;
  magnitudes_[term] = std::abs(centres_[term] + hidden);
  // Centring rounds away a term's smallest values, which may be those that matter, so it is done only for need.
  if (differing > 0 && std::abs(centres_[term]) < kOffCentre * scales_[term]) centres_[term] = 0;
}

void Basis::settleScales() {
  for (int j = 1; j < sourceSize(); ++j) {
    // No square of a scaled term, and no penalty on it, may overflow.
    scales_[j] =
        std::max({std::min(scales_[j], reaches_[j]), reaches_[j] / kLargestScaled, std::sqrt(l2_), 1 / kMaxTerm});
  }
  const bool asTheyAre = tame();
  for (int j = 1; j < sourceSize(); ++j) {
    const double magnitude = magnitudes_[j] + scales_[j];
    if (asTheyAre) scales_[j] = 1;
    magnitudes_[j] = std::min(magnitude / scales_[j], kLargestScaled);
    workingReaches_[j] = std::max(1.0, reaches_[j] / scales_[j]);
  }
  cancellation_ = dense::largest(magnitudes_);
  if (!asTheyAre) writeRows();
}

void Basis::writeRows() {
  working_.emplace(source_.count(), size());
  if (mixed_) workingReaches_.setConstant(1);
  const double work = kChunkRows * sourceSize() * (mixed_ ? size() + 4.0 : 4.0);
  agenda_.forEach(roundUp(source_.count(), kChunkRows) / kChunkRows, work,
                  [this](int chunk) { writeChunk(chunk * kChunkRows); });
}

void Basis::writeChunk(int first) {
  const int count = std::min(kChunkRows, source_.count() - first);
  const int features = sourceSize() - 1;
  const double* centres = centres_.data() + 1;
  const double* scales = scales_.data() + 1;
  for (int i = 0; i < (mixed_ ? kChunkRows : count); ++i) {
    const int row = first + std::min(i, count - 1);
    const RowTerms z = working_->place(row, source_.label(row));
    const RowTerms u = mixed_ ? scratch_.place(i, 0) : z;
    const RowTerms x = source_.terms(row);
    for (int j = 0; j < features; ++j) u[j] = (x[j] - centres[j]) / scales[j];
  }
  if (!mixed_) return;

  // A working term is a score, with a column of T for its weights.
  std::array<double, kChunkRows> z{};
  for (int j = 1; j < size(); ++j) {
    kernel::linearScores(scratch_.block(0), &transform_(0, j), z.data());
    for (int i = 0; i < count; ++i) {
      working_->terms(first + i)[j - 1] = z[i];
    }
    workingReaches_[j] = std::max(workingReaches_[j], dense::largest(z.data(), count));
  }
}

/** It looks first at eight rows a term, which give every angle within a factor of two. */
void Basis::whiten() {
  stride_ = std::max(1, source_.count() / (100 + 8 * size()));
  measure();
}

void Basis::measure() {
  triangle_.start(size());
  // Every row counts alike, however far out it lies.
  shares_ = dense::zeros(roundUp(source_.count(), stride_) / stride_);
  agenda_.forEach(static_cast<int>(shares_.size()), 4.0 * size(),
                  [this](int i) { shares_[i] = 1 / std::sqrt(size() + rows().squaredLength(i * stride_)); });
  triangle_.add(rows(), terms_, stride_, shares_.data(), shares_.data());
  whitening_.emplace(magnitudes_);
  agenda_.forEach(size(), 5.0 * size() * size(), [this](int term) {
    const Matrix& r = triangle_.r();
    Vector column = dense::zeros(size());
    dense::add(column.data(), 1 / r(0, 0), &r(0, term), size());
    whitening_->take(term, column);
  });
  agenda_.then(this, &Basis::adopt);
}

void Basis::adopt() {
  if (std::exchange(stride_, 1) > 1 && !(whitening_->worstCancellation() < kClearOfAliasing)) return measure();
  cancellation_ = whitening_->cancellation();
  mixed_ = !whitening_->healthy();
  if (!mixed_) return;
  transform_ = whitening_->transform();
  writeRows();
}

Vector Basis::toScaled(const Vector& weights) const { return dense::times(transform_, weights); }

Vector Basis::toSource(Vector scaled) const {
  for (int j = 1; j < sourceSize(); ++j) {
    scaled[j] /= scales_[j];
    scaled[0] -= scaled[j] * centres_[j];
  }
  return scaled;
}

double Basis::noise(const Vector& scaled) const {
  double parts = 0;
  for (int j = 0; j < sourceSize(); ++j) parts += std::abs(scaled[j]) * (magnitudes_[j] + reaches_[j] / scales_[j]);
  return kEpsilon * parts;
}

}  // namespace logit

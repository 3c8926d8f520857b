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

constexpr int kChunkRows = 16;
constexpr int kProbeRows = 21;

/** Each round resolves six more digits, so three are enough unless the rows' weights shift between them. */
constexpr int kMaxRounds = 6;

int chunkCount(const Rows& rows) { return roundUp(rows.count(), kChunkRows) / kChunkRows; }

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

Basis::Basis(Agenda& agenda, const Design& design, const Rows& source, double l2, bool mayMix)
    : agenda_(agenda),
      design_(design),
      source_(source),
      l2_(l2),
      mayMix_(mayMix),
      scratch_(kChunkRows, source.termCount()),
      centres_(dense::zeros(source.termCount())),
      scales_(centres_),
      reaches_(centres_),
      magnitudes_(centres_),
      transform_(Matrix::Identity(source.termCount(), source.termCount())) {
  scales_[0] = magnitudes_[0] = 1;
}

void Basis::build() {
  agenda_.forEach(sourceSize() - 1, 4 * kProbeRows * kProbeRows, [this](int j) { findCentre(j + 1); });
  agenda_.then(this, &Basis::findReaches);
}

/** Whether the terms are fine as they are, and so need no copy. */
bool Basis::tame() const {
  for (int j = 1; j < sourceSize(); ++j) {
    if (!(scales_[j] > 0.05 && scales_[j] < 20 && std::abs(centres_[j]) < 8 * scales_[j])) return false;
  }
  return true;
}

void Basis::findReaches() {
  if (tame() && design_.termBound() < 1e4) {
    reaches_.setConstant(2 * design_.termBound());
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
}

void Basis::settleScales() {
  for (int j = 1; j < sourceSize(); ++j) {
    // No square of a scaled term, and no penalty on it, may overflow.
    scales_[j] = std::max({std::min(scales_[j], reaches_[j]), reaches_[j] * 1e-100, std::sqrt(l2_), 1 / kMaxTerm});
    reach_ = std::max(reach_, reaches_[j] / scales_[j]);
  }
  const bool asTheyAre = tame();
  const Scaling& scaling = design_.scaling();
  for (int j = 1; j < sourceSize(); ++j) {
    // Standardising hides how large the values were when they were rounded.
    const double hidden = scaling.deviation(j) > 0 ? scaling.mean(j) / scaling.deviation(j) : 0;
    const double magnitude = std::abs(centres_[j] + hidden) + scales_[j];
    if (asTheyAre) centres_[j] = 0, scales_[j] = 1;
    magnitudes_[j] = std::min(magnitude / scales_[j], 1e100);
  }
  if (!asTheyAre) writeRows();
  if (mayMix_) measure();
}

void Basis::writeRows() {
  working_.emplace(source_.count(), size());
  if (rounds_ > 0) reach_ = 1;
  const double work = kChunkRows * sourceSize() * (rounds_ > 0 ? size() + 4.0 : 4.0);
  agenda_.forEach(chunkCount(source_), work, [this](int chunk) { writeChunk(chunk * kChunkRows); });
}

void Basis::writeChunk(int first) {
  const int count = std::min(kChunkRows, source_.count() - first);
  const int features = sourceSize() - 1;
  const double* centres = centres_.data() + 1;
  const double* scales = scales_.data() + 1;
  for (int i = 0; i < (rounds_ > 0 ? kChunkRows : count); ++i) {
    const int row = first + std::min(i, count - 1);
    const RowTerms z = working_->place(row, source_.label(row));
    const RowTerms u = rounds_ > 0 ? scratch_.place(i, 0) : z;
    const RowTerms x = source_.terms(row);
    for (int j = 0; j < features; ++j) u[j] = (x[j] - centres[j]) / scales[j];
  }
  if (rounds_ == 0) return;

  // A working term is a score, with a column of T for its weights.
  Vector weights = dense::zeros(1 + scratch_.width());
  std::array<double, kChunkRows> z{};
  for (int j = 1; j < size(); ++j) {
    std::copy_n(&transform_(0, j), sourceSize(), weights.data());
    kernel::linearScores(scratch_.block(0), weights.data(), z.data());
    for (int i = 0; i < count; ++i) {
      working_->terms(first + i)[j - 1] = z[i];
      reach_ = std::max(reach_, std::abs(z[i]));
    }
  }
}

/** Finds the Gram matrix of the working terms: at first from a few rows, which is enough to pass healthy terms. */
void Basis::measure() {
  const int side = size();
  const int stride = glancing_ ? std::max(1, source_.count() / (100 + 8 * size())) : 1;
  glancing_ = stride > 1;
  gram_ = dense::zeros(side, side);
  findPenaltyHessian();
  agenda_.forEach(chunkCount(source_) / stride, 1.0 * kChunkRows * side * side,
                  [this, stride](int chunk) { addToGram(chunk * stride * kChunkRows); });
  agenda_.then(this, &Basis::finishGram);
}

void Basis::addToGram(int first) {
  const Block block = rows().block(first, first + kChunkRows);
  // Every row counts alike, however far out it lies.
  std::array<double, kChunkRows> shares{};
  for (int i = 0; i < block.count; ++i) shares[i] = 1 / std::sqrt(block.width + rows().squaredLength(first + i));
  kernel::addOuterProducts(block, shares.data(), shares.data(), gram_.data());
}

void Basis::findPenaltyHessian() {
  if (l2_ == 0) return;
  penaltyHessian_ = dense::zeros(size(), size());
  agenda_.forEach(size(), 2.0 * size() * sourceSize(), [this](int j) {
    Vector column = dense::zeros(size());
    addPenalty(dense::unit(size(), j), column);
    dense::add(&penaltyHessian_(0, j), 1, column.data(), size());
  });
}

void Basis::finishGram() {
  Matrix gram = l2_ > 0 ? penaltyHessian_ : dense::zeros(size(), size());
  for (int j = 0; j < size(); ++j) {
    for (int i = 0; i <= j; ++i) gram(i, j) += gram_(i, j) / gram_(0, 0);
  }
  reweigh(std::move(gram));
}

void Basis::reweigh(Matrix gram) {
  whitening_.emplace(std::move(gram), transform_, magnitudes_, !built_);
  agenda_.forEach(size(), 2.0 * size() * sourceSize(), [this](int term) { whitening_->take(term); });
  agenda_.then(this, &Basis::adopt);
}

void Basis::adopt() {
  if (!built_ && (whitening_->healthy() || rounds_ == kMaxRounds)) {
    built_ = true;
    return;
  }
  if (std::exchange(glancing_, false) && !built_) return measure();

  ++rounds_;
  transform_ = whitening_->transform();
  writeRows();
  agenda_.then(this, built_ ? &Basis::findPenaltyHessian : &Basis::measure);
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
  return kRounding * parts;
}

double Basis::addPenalty(const Vector& weights, Vector& gradient) const {
  Vector slopes = toScaled(weights);
  slopes[0] = 0;
  double value = 0;
  for (int j = 1; j < sourceSize(); ++j) {
    // The penalty is on the source's weights. In this order, no factor overflows.
    const double root = std::sqrt(l2_) / scales_[j];
    const double part = slopes[j] * root;
    value += part * part / 2;
    slopes[j] = part * root;
  }
  dense::add(gradient, 1, dense::transposeTimes(transform_, size(), slopes));
  return value;
}

}  // namespace logit

#include "core/exact/separation.hpp"

#include <algorithm>
#include <cmath>

#include "core/kernel/dense.hpp"
#include "core/kernel/linear.hpp"
#include "core/support/error.hpp"
#include "core/support/random.hpp"

namespace logit {
namespace {

/** Sweeps take small chunks in a scattered order, so that a sorted file shows all its classes early. */
constexpr int kPricedRows = 16;
/** A prime above any count of chunks, so that stepping by it visits each once. */
constexpr int kChunkStride = 618'041;

/** The search aims at margins of 1, but any positive one is proof. The slack between these two absorbs rounding. */
constexpr double kPoolMargin = 0.9;
constexpr double kSweepMargin = 0.6;

}  // namespace

SeparationTest::SeparationTest(Agenda& agenda, const Rows& rows, int classes, double tolerance)
    : agenda_(agenda),
      rows_(rows),
      classes_(classes),
      dimension_(rows.termCount() * (classes - 1)),
      tolerance_(tolerance),
      doubt_(4 * tolerance),
      locked_(static_cast<Eigen::Index>(rows.termCount()) * scoreCount(classes)),
      provenTied_(static_cast<std::size_t>(rows.count()) * classes),
      weights_(dense::zeros(rows.termCount(), scoreCount(classes))),
      scores_(dense::zeros(kPricedRows, classes)) {
  search_.start(dense::zeros(rows.termCount() * weights_.cols()), tolerance);
}

/** Sweeps the rows for constraints that the direction violates. */
void SeparationTest::solve() {
  const int terms = rows_.termCount();
  for (int j = 0; j < direction().size(); ++j) weights_(j % terms, j / terms) = direction()[j];
  chunksLeft_ = roundUp(rows_.count(), kPricedRows) / kPricedRows;
  found_ = 0;
  // This bounds the memory. A constraint that is violated again is found again.
  if (static_cast<int>(pool_.size()) > 3 * quota()) pool_.clear();
  anyClear_ = false;
  boundaryRows_.clear();
  agenda_.repeat([this] {
    sweepChunk();
    return --chunksLeft_ > 0 && found_ < quota();
  });
  agenda_.then(this, &SeparationTest::afterSweep);
}

void SeparationTest::sweepChunk() {
  chunk_ = (chunk_ + kChunkStride) % (roundUp(rows_.count(), kPricedRows) / kPricedRows);
  const int first = chunk_ * kPricedRows;
  const Block block = rows_.block(first, first + kPricedRows);
  agenda_.budget().spend(2.0 * kPricedRows * classes_ * rows_.termCount());
  // With two classes, class 0 scores 0.
  const int firstScored = classes_ - scoreCount(classes_);
  for (int k = firstScored; k < classes_; ++k)
    kernel::linearScores(block, &weights_(0, k - firstScored), &scores_(0, k));

  for (int i = 0; i < block.count; ++i) {
    const int row = first + i;
    const double size = length(row);
    bool onBoundary = false;
    for (int rival = 0; rival < classes_; ++rival) {
      if (rival == block.y[i]) continue;
      const int id = row * classes_ + rival;
      const double margin = (scores_(i, block.y[i]) - scores_(i, rival)) / size;
      if (margin >= kSweepMargin) {
        anyClear_ = true;
        continue;
      }
      const double* unit = addToPool(id, size);
      if (tied(id, margin, unit)) {
        onBoundary = true;
        pool_.pop_back();
      } else {
        ++found_;
      }
    }
    if (onBoundary) boundaryRows_.push_back(row);
  }
}

/** Gives the copy of the constraint's row. */
const double* SeparationTest::addToPool(int id, double length) {
  const RowTerms x = rows_.terms(id / classes_);
  const int terms = rows_.termCount();
  pool_.push_back(id);
  poolRows_.resize(pool_.size() * terms);
  double* unit = &poolRows_[poolRows_.size() - terms];
  unit[0] = 1 / length;
  for (int j = 1; j < terms; ++j) unit[j] = unit[0] * x[j - 1];
  return unit;
}

void SeparationTest::afterSweep() {
  if (found_ > 0) {
    price();
  } else if (anyClear_) {
    result_ = boundaryRows_.empty() ? Separation::kComplete : Separation::kQuasi;
  }
}

/** Finds the most violated constraint in the pool. */
void SeparationTest::price() {
  directionSize_ = dense::norm(direction());
  worst_ = -1;
  worstMargin_ = kPoolMargin;
  agenda_.forEach(static_cast<int>(pool_.size()), 4.0 * rows_.termCount() + 20, [this](int i) {
    const double* unit = &poolRows_[i * rows_.termCount()];
    const double margin = product(pool_[i], unit, direction());
    if (margin >= worstMargin_ || tied(pool_[i], margin, unit)) return;
    worst_ = pool_[i];
    worstMargin_ = margin;
  });
  agenda_.then(this, &SeparationTest::offerWorst);
}

void SeparationTest::offerWorst() {
  // Each offer lengthens d, so only rounding could make the search go round in circles.
  if (++offers_ > 2000 + 500 * dimension_) fail("noPreciseFit");
  if (worst_ < 0) return solve();
  search_.offer({worst_, -1}, constraint(worst_));
  agenda_.await(search_);
  agenda_.then(this, &SeparationTest::afterOffer);
}

void SeparationTest::afterOffer() {
  if (!search_.unbounded()) return price();
  ray_ = search_.ray();
  // A smaller part may be the rounding of a search whose direction is up to 1e7 long. Locking decides about those.
  const double clearlyPositive = 1e-5 * std::max(1.0, dense::largest(ray_));
  int involved = 0;
  for (int j = 0; j < ray_.size(); ++j) {
    const bool free = search_.members()[j].free;
    if (free || ray_[j] > clearlyPositive) ++involved;
    if (free) ray_[j] = 0;
  }
  // The usual end: one proof that takes in every dimension.
  if (involved == dimension_) return;
  lockedBefore_ = locked_.size();
  lockNext();
}

/** Locks the largest parts of the proof first and no more than it needs, since the smallest may be rounding. */
void SeparationTest::lockNext() {
  agenda_.budget().spend(12.0 * dimension_ * locked_.size());
  int next = 0;
  for (int j = 1; j < ray_.size(); ++j) next = ray_[j] > ray_[next] ? j : next;
  if (ray_[next] <= 0 || locked_.split(constraint(worst_)).distance <= doubt_) return afterLocking();
  ray_[next] = 0;
  const Span::Parts parts = locked_.split(constraint(search_.members()[next].id));
  // The less that is new in a constraint, the more its rounding tilts the span.
  const double tilt = tolerance_ * std::max(1.0, dense::largest(locked_.multiples(parts.inside))) / parts.distance;
  doubt_ = std::max(doubt_, std::min(tilt, kWidestTie));
  locked_.append(parts);
  search_.release(next);
  agenda_.then(this, &SeparationTest::lockNext);
}

void SeparationTest::afterLocking() {
  if (locked_.size() == dimension_) return;
  if (locked_.size() == lockedBefore_) provenTied_[worst_] = true;
  Random random(locked_.size());
  probe_.resize(direction().size());
  for (double& entry : probe_) entry = random.uniform() - 0.5;
  probe_ = locked_.split(probe_).outside;
  search_.restart();
  agenda_.await(search_);
  agenda_.then(this, &SeparationTest::price);
}

Vector SeparationTest::constraint(int id) const {
  const int row = id / classes_;
  const int terms = rows_.termCount();
  Vector result = dense::zeros(direction().size());
  double factor = 1 / length(row);
  for (const int k : {rows_.label(row), id % classes_}) {
    const int score = k - (classes_ - scoreCount(classes_));
    for (int j = 0; j < terms && score >= 0; ++j)
      result[score * terms + j] = j == 0 ? factor : factor * rows_.terms(row)[j - 1];
    factor = -factor;
  }
  return result;
}

/** What the constraints of a row are divided by, to make them unit vectors. */
double SeparationTest::length(int row) const {
  const double squares = rows_.squaredLength(row);
  return std::sqrt(classes_ == 2 ? squares : 2 * squares);
}

/** A constraint's margin under these weights, from its row after that division. */
double SeparationTest::product(int id, const double* unit, const Vector& weights) const {
  const Eigen::Index terms = rows_.termCount();
  const auto score = [&](int k) {
    const Eigen::Index first = (k - (classes_ - scoreCount(classes_))) * terms;
    return first < 0 ? 0 : dense::dot(unit, weights.data() + first, terms);
  };
  return score(rows_.label(id / classes_)) - score(id % classes_);
}

/** Whether a constraint is a combination of the locked ones, so that its margin can only be 0. */
bool SeparationTest::tied(int id, double margin, const double* unit) const {
  if (probe_.size() == 0) return false;
  return provenTied_[id] ||
         (std::abs(margin) <= doubt_ * directionSize_ && std::abs(product(id, unit, probe_)) <= doubt_);
}

}  // namespace logit

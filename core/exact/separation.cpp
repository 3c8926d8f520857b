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
  anyClear_ = false;
  boundaryRows_.clear();
  agenda_.repeat([this] {
    sweepChunk();
    return --chunksLeft_ > 0 && found_ < 3 * dimension_ + 40;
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
      } else if (tied(id, margin, size)) {
        onBoundary = true;
      } else {
        pool_.push_back(id);
        poolLengths_.push_back(size);
        ++found_;
      }
    }
    if (onBoundary) boundaryRows_.push_back(row);
  }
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
    const double margin = product(pool_[i], direction()) / poolLengths_[i];
    if (margin >= worstMargin_ || tied(pool_[i], margin, poolLengths_[i])) return;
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
  if (ray_[next] <= 0 || locked_.split(constraint(worst_)).distance <= 4 * tolerance_) return afterLocking();
  ray_[next] = 0;
  locked_.append(locked_.split(constraint(search_.members()[next].id)));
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

/** The margin of these weights, before that division. */
double SeparationTest::product(int id, const Vector& weights) const {
  const int row = id / classes_;
  const Eigen::Index terms = rows_.termCount();
  const auto score = [&](int k) {
    const Eigen::Index first = (k - (classes_ - scoreCount(classes_))) * terms;
    return first < 0 ? 0 : rows_.score(row, &weights[first]);
  };
  return score(rows_.label(row)) - score(id % classes_);
}

/** Whether a constraint is a combination of the locked ones, so that its margin can only be 0. */
bool SeparationTest::tied(int id, double margin, double length) const {
  if (probe_.size() == 0) return false;
  const double doubt = 4 * tolerance_;
  return provenTied_[id] ||
         (std::abs(margin) <= doubt * directionSize_ && std::abs(product(id, probe_)) <= doubt * length);
}

}  // namespace logit

#include "core/analysis/cross_validation.hpp"

#include <algorithm>
#include <cmath>
#include <queue>
#include <utility>

#include "core/exact/fit.hpp"
#include "core/optimizers/shuffle.hpp"
#include "core/scene/row_scores.hpp"
#include "core/support/error.hpp"

namespace logit {
namespace {

/** An optimum on the path. */
struct Waypoint {
  double lambda = 0;
  Minimum optimum;
};

/** A start for this λ: on along the line in ln λ through the last two optima, at most as far again, and not past 0. */
Minimum extrapolate(const Waypoint& before, const Waypoint& last, double lambda) {
  Minimum start = last.optimum;
  if (!before.optimum.converged || !start.converged || before.lambda == last.lambda) return start;
  const double share = std::min(1.0, std::log(lambda / last.lambda) / std::log(last.lambda / before.lambda));
  for (int j = 0; j < start.weights.size(); ++j) {
    const double next = start.weights[j] + share * (start.weights[j] - before.optimum.weights[j]);
    start.weights[j] = next * start.weights[j] > 0 ? next : 0;
  }
  return start;
}

}  // namespace

std::vector<int> dealFolds(const Design& design, int count, const Settings& settings) {
  ClassCounts next{};
  for (int k = 1; k < kMaxClasses; ++k) next[k] = next[k - 1] + design.classCounts()[k - 1];
  const int rows = design.data().rowCount();
  Shuffle shuffle(rows, settings.splitSeed);
  const int* order = shuffle.order(0, rows);
  std::vector<int> folds(rows, -1);
  for (int i = 0; i < rows; ++i) {
    if (const int row = order[i]; design.heldOut()[row] == 0) folds[row] = next[design.data().y()[row]]++ % count;
  }
  return folds;
}

CrossValidation::CrossValidation(const Design& design, Settings settings, std::vector<int> folds, Vector lambdas)
    : design_(design),
      settings_(std::move(settings)),
      folds_(std::move(folds)),
      lambdas_(std::move(lambdas)),
      foldSizes_(*std::max_element(folds_.begin(), folds_.end()) + 1),
      path_(lambdas_.size()),
      losses_(Vector::Zero(lambdas_.size())),
      squares_(losses_),
      hits_(losses_) {
  for (int row = 0; row < std::ssize(folds_); ++row) {
    if (design.heldOut()[row] == 1) folds_[row] = -1;
    if (folds_[row] >= 0 && foldSizes_[folds_[row]]++ == 0) ++foldCount_;
  }
  if (foldCount_ < 2) fail("oneFold");
}

Task<> CrossValidation::run() {
  path_ = co_await solvePath(design_);
  Labels heldOut = design_.heldOut();
  for (int fold = 0; fold < std::ssize(foldSizes_); ++fold) {
    if (foldSizes_[fold] == 0) continue;
    for (int row = 0; row < std::ssize(folds_); ++row) heldOut[row] = folds_[row] == fold || folds_[row] < 0 ? 1 : 0;
    Design design(design_.data(), settings_, heldOut);
    co_await design;
    const std::vector<Vector> path = co_await solvePath(design);
    // A fold joins the figures whole, so that they are consistent whenever the job pauses.
    Matrix sums = Matrix::Constant(lambdas_.size(), 2, NAN);
    for (int index = 0; index < lambdas_.size(); ++index) {
      if (path[index].size() == 0) continue;
      RowScores scores(design, path[index]);
      Vector z(design.classCount());
      sums(index, 0) = sums(index, 1) = 0;
      co_await scores.forEach(RowSet::kTest, [&](int row, const RowScores::Row& found) {
        if (folds_[row] != fold) return;
        for (int k = 0; k < z.size(); ++k) z[k] = found[k];
        sums(index, 0) += formulas::loss(z, design.data().y()[row]);
        sums(index, 1) += formulas::predicted(z) == design.data().y()[row] ? 1 : 0;
      });
    }
    addFold(sums, foldSizes_[fold]);
  }
}

void CrossValidation::addFold(const Matrix& sums, double rows) {
  for (int index = 0; index < lambdas_.size(); ++index) {
    // Welford's update, with each fold weighing as much as its rows.
    const double offset = foldsDone_ == 0 ? 0 : sums(index, 0) / rows - losses_[index] / judgedRows_;
    squares_[index] += offset * offset * rows * judgedRows_ / (rows + judgedRows_);
    losses_[index] += sums(index, 0);
    hits_[index] += sums(index, 1);
  }
  judgedRows_ += rows;
  ++foldsDone_;
}

/** From the largest λ down, the optima so far give the start for the next. What that cannot vouch for is left to `Fit`.
 */
Task<std::vector<Vector>> CrossValidation::solvePath(const Design& design) {
  std::priority_queue<double> left(lambdas_.begin(), lambdas_.end());
  std::vector<Vector> path(lambdas_.size());
  Settings settings = settings_;
  settings.lambda = HUGE_VAL;
  for (const double lambda : lambdas_) {
    if (lambda > 0) settings.lambda = std::min(settings.lambda, lambda);
  }
  const bool warm = std::isfinite(settings.lambda) && emptyClasses(design) == 0;
  Basis basis(design, design.training());
  if (warm) co_await basis.scale(Penalty(design, settings).l2());
  Solver solver(basis, Penalty(design, settings), Aim::kOptimum);
  Waypoint before;
  Waypoint last;

  for (; !left.empty(); left.pop(), ++fits_) {
    settings.lambda = left.top();
    const Penalty penalty(design, settings);
    Vector weights;
    if (warm && penalty.any()) {
      const Minimum start = extrapolate(before, last, settings.lambda);
      const Minimum found = co_await solver.solveNear(penalty, start);
      before = std::exchange(last, {settings.lambda, found});
      if (found.converged && basis.scoreRounding(found.weights) < kHarmlessRounding) {
        weights = basis.toDataUnits(found.weights);
        centreOverClasses(weights, scoreCount(design.classCount()), penalty.l1() > 0 ? 1 : design.termCount());
      }
    }
    if (weights.size() == 0 || !weights.allFinite()) {
      Fit fit(design, settings);
      co_await fit;
      weights = fit.separation() == Separation::kNone ? fit.weights() : Vector();
    }
    for (int index = 0; index < lambdas_.size(); ++index) {
      if (lambdas_[index] == settings.lambda) path[index] = weights;
    }
  }
  co_return path;
}

Vector CrossValidation::standardError() const { return (squares_ / judgedRows_ / (foldsDone_ - 1.0)).cwiseSqrt(); }

double CrossValidation::largestLambdaWithin(double standardErrors) const {
  const Vector means = loss();
  int best = -1;
  for (int index = 0; index < means.size(); ++index) {
    if (means[index] < (best < 0 ? HUGE_VAL : means[best])) best = index;
  }
  if (best < 0 || foldsDone_ < 2) return NAN;
  const double ceiling = means[best] + standardErrors * standardError()[best];
  double largest = lambdas_[best];
  for (int index = 0; index < means.size(); ++index) {
    if (means[index] <= ceiling) largest = std::max(largest, lambdas_[index]);
  }
  return largest;
}

}  // namespace logit

#include "core/analysis/metrics.hpp"

#include <queue>

#include "core/support/error.hpp"

namespace logit {
namespace {

/** A point is kept once the ROC curve has moved this far, which is less than a pixel. */
constexpr double kSmallestMove = 1e-3;
/** What a step through a large heap costs a budget, cache misses included. */
constexpr double kHeapWork = 1000;

/** Unlike a sort, a heap can pause after any row. */
using Ranks = std::priority_queue<double>;

double highest(const Ranks& ranks) { return ranks.empty() ? -HUGE_VAL : ranks.top(); }

}  // namespace

Confusion::Confusion(const Design& design, RowSet set, const Vector& weights, double threshold)
    : scores_(design, weights),
      set_(set),
      cut_(formulas::logit(threshold)),
      counts_(Matrix::Zero(design.classCount(), design.classCount())) {}

Task<> Confusion::run() {
  const std::uint8_t* y = scores_.design().data().y().data();
  return scores_.forEach(set_, [this, y](int row, const auto& z) { ++counts_(y[row], formulas::predicted(z, cut_)); });
}

Rates Confusion::rates(int positive) const {
  const double hits = counts_(positive, positive);
  const double actual = counts_.row(positive).sum();
  const double predicted = counts_.col(positive).sum();
  const double negatives = counts_.sum() - actual;
  const double falseAlarms = predicted - hits;
  return {hits / predicted, hits / actual, 2 * hits / (actual + predicted), falseAlarms / negatives,
          (negatives - falseAlarms) / negatives};
}

double Confusion::balancedAccuracy() const {
  double sum = 0;
  int classes = 0;
  for (int k = 0; k < classCount(); ++k) {
    if (const double recall = rates(k).recall; !std::isnan(recall)) sum += recall, ++classes;
  }
  return sum / classes;
}

Ranking::Ranking(const Design& design, RowSet set, const Vector& weights, int positive)
    : design_(design), set_(set), model_(design.terms(), weights, design.classCount()), positive_(positive) {
  checkRange("positive", positive, 0, design.classCount() - 1);
}

Task<> Ranking::run() {
  const Dataset& data = design_.data();
  Ranks positives;
  Ranks negatives;
  // Any two rows may tie, so all are scored in the data's own units.
  co_await inBlocks(data.rowCount(), kHeapWork / 4 + 10 * design_.weightCount(), [&](int first, int end) {
    for (int row = first; row < end; ++row) {
      if ((design_.heldOut()[row] == 1) != (set_ == RowSet::kTest)) continue;
      const double rank = formulas::logOdds(model_.finiteScores(data.row(row), row), positive_);
      (data.y()[row] == positive_ ? positives : negatives).push(rank);
    }
  });
  const auto positiveCount = static_cast<double>(positives.size());
  const auto negativeCount = static_cast<double>(negatives.size());
  if (positiveCount == 0 || negativeCount == 0) co_return;

  double hits = 0;
  double falseAlarms = 0;
  for (double recall = 0, rate = 0; recall < 1 || rate < 1;) {
    // No threshold can part rows that tie.
    const double threshold = std::max(highest(positives), highest(negatives));
    while (highest(positives) == threshold || highest(negatives) == threshold) {
      const bool hit = highest(positives) == threshold;
      (hit ? positives : negatives).pop();
      ++(hit ? hits : falseAlarms);
      co_await Spend(kHeapWork);
    }
    const double recallBefore = std::exchange(recall, hits / positiveCount);
    const double rateBefore = std::exchange(rate, falseAlarms / negativeCount);
    const double precision = hits / (hits + falseAlarms);
    curves_.auc += (rate - rateBefore) * (recall + recallBefore) / 2;
    curves_.averagePrecision += (recall - recallBefore) * precision;

    const bool atAnEnd = curves_.recalls.empty() || (recall == 1 && rate == 1);
    if (atAnEnd || recall - curves_.recalls.back() + rate - curves_.falsePositiveRates.back() >= kSmallestMove) {
      curves_.falsePositiveRates.push_back(rate);
      curves_.recalls.push_back(recall);
      curves_.precisions.push_back(precision);
    }
  }
}

}  // namespace logit

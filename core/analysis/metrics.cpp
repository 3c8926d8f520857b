#include "core/analysis/metrics.hpp"

#include <algorithm>
#include <cmath>

#include "core/support/error.hpp"

namespace logit {
namespace {

/** A point is kept once the ROC curve has moved this far, which is less than a pixel. */
constexpr double kSmallestMove = 1e-3;
/** What a step through a large heap costs a budget, cache misses included. */
constexpr double kHeapWork = 1000;

}  // namespace

Rates ratesOf(const std::vector<int>& counts, int classes, int positive) {
  const double hits = counts[positive * classes + positive];
  double actual = 0;
  double predicted = 0;
  double all = 0;
  for (int k = 0; k < classes; ++k) {
    actual += counts[positive * classes + k];
    predicted += counts[k * classes + positive];
  }
  for (const int count : counts) all += count;
  return {hits / predicted, hits / actual, 2 * hits / (actual + predicted), (predicted - hits) / (all - actual)};
}

void Ranking::Heap::add(double rank) {
  ranks.push_back(rank);
  std::push_heap(ranks.begin(), ranks.end());
}

void Ranking::Heap::take() { std::pop_heap(ranks.begin(), ranks.end() - taken++); }

Ranking::Ranking(const Rows& rows, int classes, const Vector& weights, int positive)
    : rows_(rows), scores_(rows.termCount(), classes), positive_(positive) {
  checkRange("positive", positive, 0, classes - 1);
  scores_.setWeights(weights);
}

/** The log-odds or the odds, which still differ where probabilities have all rounded to 1. */
double Ranking::rankOf(int row) const {
  if (scores_.classCount() == 2) return scores_.score(row, positive_) - scores_.score(row, 1 - positive_);
  return scores_.odds(row, positive_);
}

Ranking::Heap* Ranking::highest() {
  if (positives_.empty()) return negatives_.empty() ? nullptr : &negatives_;
  return !negatives_.empty() && negatives_.ranks[0] > positives_.ranks[0] ? &negatives_ : &positives_;
}

bool Ranking::advance(Budget& budget) {
  while (row_ < rows_.count()) {
    if (budget.spent()) return false;
    const Block block = rows_.block(row_);
    budget.spend(scores_.work(block) + block.count * kHeapWork / 4);
    scores_.predict(block);
    for (int i = 0; i < block.count; ++i) {
      const double rank = rankOf(i);
      if (std::isnan(rank)) fail("scoreOverflow");
      (block.y[i] == positive_ ? positives_ : negatives_).add(rank);
    }
    row_ += block.count;
  }
  if (positives_.total() == 0 || negatives_.total() == 0) return true;

  for (Heap* heap = highest(); heap != nullptr;) {
    if (budget.spent()) return false;
    budget.spend(kHeapWork);
    const double rank = heap->ranks[0];
    heap->take();
    heap = highest();
    // No threshold can part rows that tie.
    if (heap == nullptr || heap->ranks[0] != rank) passThreshold();
  }
  return true;
}

void Ranking::passThreshold() {
  const double recall = positives_.share();
  const double falsePositiveRate = negatives_.share();
  const double precision = static_cast<double>(positives_.taken) / (positives_.taken + negatives_.taken);
  curves_.auc += (falsePositiveRate - falsePositiveRate_) * (recall + recall_) / 2;
  curves_.averagePrecision += (recall - recall_) * precision;
  recall_ = recall;
  falsePositiveRate_ = falsePositiveRate;

  const bool atAnEnd = curves_.recalls.empty() || highest() == nullptr;
  if (atAnEnd ||
      recall - curves_.recalls.back() + falsePositiveRate - curves_.falsePositiveRates.back() >= kSmallestMove) {
    curves_.falsePositiveRates.push_back(falsePositiveRate);
    curves_.recalls.push_back(recall);
    curves_.precisions.push_back(precision);
  }
}

}  // namespace logit

#include "core/scene/tally.hpp"

namespace logit {

Tally::Tally(const Rows& rows, int classes, const Vector& weights, double threshold)
    : rows_(rows),
      scores_(rows.termCount(), classes),
      threshold_(threshold),
      predicted_(rows.count()),
      counts_(static_cast<std::size_t>(classes) * classes) {
  scores_.setWeights(weights);
}

bool Tally::advance(Budget& budget) {
  while (row_ < rows_.count()) {
    if (budget.spent()) return false;
    const Block block = rows_.block(row_);
    budget.spend(2 * scores_.work(block));
    scores_.predict(block);
    for (int i = 0; i < block.count; ++i) {
      const int prediction = scores_.predicted(i, threshold_);
      predicted_[row_ + i] = static_cast<std::uint8_t>(prediction);
      ++counts_[block.y[i] * scores_.classCount() + prediction];
    }
    row_ += block.count;
  }
  return true;
}

double Tally::accuracy() const {
  double right = 0;
  for (int k = 0; k < scores_.classCount(); ++k) right += counts_[k * scores_.classCount() + k];
  return right / rows_.count();
}

}  // namespace logit

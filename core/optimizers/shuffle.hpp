#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "core/support/random.hpp"

namespace logit {

/** The order of the rows in each epoch: Fisher and Yates's shuffle, which follows from the seed and the epoch alone. */
class Shuffle {
 public:
  /** Unless it `mixes`, every epoch takes the rows as they come. */
  Shuffle(int rows, std::uint64_t seed, bool mixes = true) : order_(rows), seed_(seed), mixes_(mixes), random_(seed) {}

  /** The epoch's order, of which the first `count` rows are settled. Only what is asked for is drawn. */
  const int* order(int epoch, int count) {
    if (epoch != epoch_) {
      std::iota(order_.begin(), order_.end(), 0);
      random_ = Random(seed_, epoch + 1);
      epoch_ = epoch;
      drawn_ = mixes_ ? 0 : static_cast<int>(order_.size());
    }
    const int rows = static_cast<int>(order_.size());
    int* order = order_.data();
    Random random = random_;
    for (int i = drawn_; i < count; ++i) std::swap(order[i], order[i + random.below(rows - i)]);
    random_ = random;
    drawn_ = std::max(drawn_, count);
    return order;
  }

  /** The order that was last asked for. */
  [[nodiscard]] const int* latest() const { return order_.data(); }

 private:
  std::vector<int> order_;
  std::uint64_t seed_;
  bool mixes_;
  Random random_;
  int epoch_ = -1;
  int drawn_ = 0;
};

}  // namespace logit

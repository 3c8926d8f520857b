#pragma once

#include <algorithm>

#include "core/data/dataset.hpp"
#include "core/support/random.hpp"
#include "core/support/settings.hpp"

namespace logit {

/**
 * A seeded, stratified train/test split, decided row by row (selection sampling: Knuth, Algorithm 3.4.2 S).
 * Each class holds out its share, rounded, but always keeps a row to train on.
 */
class Split {
 public:
  Split(const ClassCounts& counts, double testFraction, std::uint64_t seed) : unseen_(counts), random_(seed, kStream) {
    for (int k = 0; k < kMaxClasses; ++k) {
      if (counts[k] > 0) wanted_[k] = std::min(static_cast<int>(std::rint(counts[k] * testFraction)), counts[k] - 1);
      testCount_ += wanted_[k];
    }
  }

  /** The split of this data: the chosen test rows, which must outlive it, or a draw if that list is empty. */
  Split(const Dataset& data, const Settings& settings, const Labels& chosen)
      : Split(data.classCounts(), settings.testFraction, settings.splitSeed) {
    if (chosen.empty()) return;
    chosen_ = chosen.data();
    testCount_ = static_cast<int>(std::count(chosen.begin(), chosen.end(), 1));
  }

  [[nodiscard]] int testCount() const { return testCount_; }

  /** Whether the next row, which has this label, is a test row. */
  bool holdsOut(int label) {
    if (testCount_ == 0) return false;
    if (chosen_ != nullptr) return *chosen_++ == 1;
    const bool held = random_.below(unseen_[label]--) < wanted_[label];
    wanted_[label] -= held ? 1 : 0;
    return held;
  }

 private:
  /** Keeps the split unrelated to data that was generated from the same seed. */
  static constexpr std::uint64_t kStream = std::uint64_t{1} << 40U;

  ClassCounts unseen_;
  ClassCounts wanted_{};
  int testCount_ = 0;
  Random random_;
  const std::uint8_t* chosen_ = nullptr;
};

}  // namespace logit

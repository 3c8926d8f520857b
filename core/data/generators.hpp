#pragma once

#include <cstdint>
#include <vector>

#include "core/data/dataset.hpp"
#include "core/support/job.hpp"
#include "core/support/random.hpp"

namespace logit {

enum class Shape : std::uint8_t {
  kBlobs,
  kSeparable,
  kImbalanced,
  kOutlier,
  kBadlyScaled,
  kCircles,
  kMoons,
  kXor,
  kSpiral,
  kThreeClasses,
};

/** A seeded data set of two features. Noise runs from 0 to 1, and 0.5 is each shape at its most typical. */
struct Recipe {
  Shape shape;
  int size;
  double noise;
  std::uint64_t seed;
};

/**
 * Makes a recipe's rows. A larger size adds to the same points, and another noise moves them smoothly.
 * Stored links name recipes, so no recipe's output may ever change: add a shape instead.
 */
class Generator : public Job {
 public:
  explicit Generator(const Recipe& recipe);

  bool advance(Budget& budget) override;

  /** Row-major. */
  [[nodiscard]] const std::vector<double>& x() const { return x_; }
  [[nodiscard]] const Labels& y() const { return y_; }

 private:
  Recipe recipe_;
  Random random_;
  double phase_;
  int row_ = 0;
  std::vector<double> x_;
  Labels y_;
};

/** `count` pairs of offsets, evenly scattered over the unit disc. */
std::vector<double> spray(std::uint64_t seed, int count);

}  // namespace logit

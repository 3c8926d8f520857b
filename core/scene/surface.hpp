#pragma once

#include "core/scene/contour.hpp"
#include "core/support/settings.hpp"
#include "core/terms/rows.hpp"

namespace logit {

struct Bounds {
  double left;
  double right;
  double bottom;
  double top;
};

/** A rectangle in the plane of two features, with every other feature held still. */
struct Slice {
  Bounds bounds;
  int xFeature;
  /** −1 where y plays no part. */
  int yFeature;
  /** A value for every feature. */
  Vector held;
};

/**
 * A model's scores on a slice. However many features and terms there are, each score is one polynomial in x and y
 * there, and along a line across the slice, one in x alone. Places are shares of the slice, from its bottom left.
 */
class Surface {
 public:
  Surface(const Vector& weights, const Settings& settings, const Slice& slice);

  [[nodiscard]] int classCount() const { return classes_; }
  /** Whether no term that counts is curved. */
  [[nodiscard]] bool flat() const { return flat_; }
  [[nodiscard]] bool dependsOnY() const { return dependsOnY_; }
  [[nodiscard]] bool sameScores(int first, int second) const;

  /** The terms 1, x, x², … of a line across. */
  [[nodiscard]] int termCount() const { return termCount_; }
  /** Those terms at `count` places, `step` apart. */
  [[nodiscard]] Rows termsAcross(double first, double step, int count) const;
  /** The weights of those terms on the line at this height, a run for each score. They hold until the next call. */
  const Vector& weightsAcross(double height);

  [[nodiscard]] Point toData(Point place) const;

 private:
  /** One side of the slice, in units of a power of two that keeps it within ±1. */
  struct Axis {
    Axis(double from, double to);
    [[nodiscard]] double at(double share) const { return from * (1 - share) + to * share; }

    int exponent = 0;
    double from;
    double to;
  };

  Axis x_;
  Axis y_;
  int classes_ = 2;
  int termCount_;
  bool flat_ = true;
  bool dependsOnY_ = false;
  /** The coefficient of xⁱyʲ in score k is at (k · termCount + i, j). */
  Matrix coefficients_;
  Vector across_;
};

}  // namespace logit

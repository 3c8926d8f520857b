#pragma once

#include <functional>

#include "core/scene/contour.hpp"
#include "core/terms/model.hpp"
#include "core/terms/rows.hpp"

namespace logit {

struct Bounds {
  double left;
  double right;
  double bottom;
  double top;

  /** The place that is this share of the way across, or up. */
  [[nodiscard]] double x(double share) const { return left * (1 - share) + right * share; }
  [[nodiscard]] double y(double share) const { return bottom * (1 - share) + top * share; }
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
 * A model's scores on a slice. Each factor of a term depends on one feature, so along a line across the slice all but
 * x's own factors are constants, and join the weights. The model is then one of a few terms in x, whatever its size.
 */
class Surface {
 public:
  Surface(const Model& model, const Slice& slice);

  [[nodiscard]] const Bounds& bounds() const { return bounds_; }
  /** The part of the bounds where each logarithm and root exists, and whether there is none. */
  [[nodiscard]] const Bounds& domain() const { return domain_; }
  [[nodiscard]] bool empty() const { return empty_; }
  [[nodiscard]] bool definedAt(Point point) const { return !empty_ && point.x >= x_.least && point.y >= y_.least; }

  [[nodiscard]] int classCount() const { return classes_; }
  /** Whether no term that counts is curved. */
  [[nodiscard]] bool flat() const { return flat_; }
  [[nodiscard]] bool dependsOnY() const { return y_.parts.size() > 1; }
  [[nodiscard]] bool sameScores(int first, int second) const;

  /** The terms of a line across: the distinct products of x's factors, the leading 1 included. */
  [[nodiscard]] int termCount() const { return static_cast<int>(x_.parts.size()); }
  /** Those terms at x = place(0), place(1), … */
  [[nodiscard]] Rows termsAcross(int count, const std::function<double(int)>& place) const;
  /** Their weights on the line at this y, a run for each score. They hold until the next call. */
  const Vector& weightsAcross(double y);

 private:
  /** What the terms hold of one of the two features. */
  struct Axis {
    Axis(double from, double to);
    /** Adds a part, unless it is there, and gives its place. */
    int include(const Product& part);
    /** Each factor is taken in units of this power of two, which keeps it near or within ±1. */
    [[nodiscard]] int exponentOf(const Factor& factor) const;
    [[nodiscard]] double valueOf(int part, double place) const;

    std::vector<Product> parts{Product()};
    double least = -std::numeric_limits<double>::infinity();
    int exponent = 0;
    /** 2^−exponent, and the same for a root. */
    double scale;
    double rootScale;
  };

  Bounds bounds_;
  Bounds domain_;
  Axis x_;
  Axis y_;
  int classes_;
  bool flat_ = true;
  bool empty_ = false;
  /** The weight of x's part i times y's part j in score k is at (k · termCount + i, j). */
  Matrix coefficients_;
  /** y's parts on the latest line, and the weights that they give. */
  Vector heights_;
  Vector across_;
};

}  // namespace logit

#pragma once

#include "core/exact/span.hpp"

namespace logit {

/** Gram–Schmidt on terms, taken in order and one at a time. It leaves out those that the earlier ones explain. */
class Whitening {
 public:
  /** Each term was rounded in proportion to its entry of `magnitudes`, which must outlive this. */
  explicit Whitening(const Vector& magnitudes);

  /** Takes the next term, as its column of a matrix whose products are those of the terms, and 1 for the bias. */
  void take(int term, const Vector& column);

  /** Whether the terms were good enough as they were. */
  [[nodiscard]] bool healthy() const { return healthy_; }
  /** The largest ratio of the parts that make a new term to the term itself, those left out included. */
  [[nodiscard]] double worstCancellation() const { return worst_; }
  /** The same over the terms that were kept. */
  [[nodiscard]] double cancellation() const { return cancellation_; }
  /** Each column makes a new term out of the old ones. */
  [[nodiscard]] Matrix transform() const { return transform_.leftCols(span_.size()); }

 private:
  const Vector& magnitudes_;
  Vector lengths_;
  Span span_;
  Matrix transform_;
  bool healthy_ = true;
  double worst_ = 1;
  double cancellation_ = 1;
};

}  // namespace logit

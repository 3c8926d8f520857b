#pragma once

#include "core/support/matrix.hpp"

namespace logit {

/**
 * One round of Gram–Schmidt on terms that are known by their Gram matrix, taken in order and a term at a time.
 * The Gram matrix resolves only half the digits, so nearly dependent terms take two or three rounds.
 */
class Whitening {
 public:
  /**
   * Column j of `transform` makes term j out of parts whose sizes are `magnitudes`. Both must outlive the round.
   * With `mayDrop`, a term is left out if what is new in it is no more than the rounding of those parts.
   */
  Whitening(Matrix gram, const Matrix& transform, const Vector& magnitudes, bool mayDrop);

  void take(int term);

  /** Whether the old terms were good enough as they were. */
  [[nodiscard]] bool healthy() const { return healthy_; }
  /** The largest ratio of a new term's parts to its size. */
  [[nodiscard]] double cancellation() const { return cancellation_; }
  /** The `transform` of the new terms. */
  [[nodiscard]] Matrix transform() const { return newTransform_.leftCols(kept_); }
  /** Weights of the new terms that give the same scores as these of the old. */
  [[nodiscard]] Vector carryOver(const Vector& weights) const;

 private:
  Matrix gram_;
  const Matrix& transform_;
  const Vector& magnitudes_;
  bool mayDrop_;

  /** Each column is a new term in the old ones, or the other way round. */
  Matrix newInOld_;
  Matrix oldInNew_;
  Matrix newTransform_;
  int kept_ = 0;
  bool healthy_ = true;
  double cancellation_ = 1;
};

}  // namespace logit

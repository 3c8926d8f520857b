#pragma once

#include <algorithm>

#include "core/support/matrix.hpp"
#include "core/support/task.hpp"

namespace logit {

/** A term's cancellation is the size of the parts that make what is new in it, over the size of what is new. */
struct Whitening {
  /** Each column makes an orthonormal term out of the old ones. An aliased term has no column. */
  Matrix transform;
  /** Column j is a combination that is 0 in every row, of term j and earlier ones that were kept, if j is aliased. */
  Matrix nullVectors;
  /** Whether the old terms were too close to parallel to be used as they are. */
  bool needed = false;
  /** The largest over the terms that were kept. */
  double cancellation = 1;
};

/** The share of a null vector under which one of its parts is rounding: four digits above what `cancellation` costs. */
inline double nullRounding(double cancellation) { return std::clamp(1e-12 * cancellation, 1e-10, 1e-5); }

/**
 * Gram–Schmidt on terms, in their order, which leaves out those that the earlier ones explain. They are given by the R
 * of their QR, and each was rounded in proportion to its entry of `magnitudes`.
 */
Task<Whitening> orthogonalize(const Matrix& r, const Vector& magnitudes);

}  // namespace logit

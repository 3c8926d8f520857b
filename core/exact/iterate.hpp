#pragma once

#include <cstdint>

#include "core/support/matrix.hpp"

namespace logit {

/** What Newton's method is after. */
enum class Aim : std::uint8_t {
  kOptimum,
  /** The optimum, and the Hessian there. */
  kInference,
  /** The same, with a proof that the classes are not separated. It gives up at the first sign that they may be. */
  kProof,
  /** The least loss, where the start has already taken the separated rows out of play. */
  kInfimum,
  /** A start for more rows than these, which are a sample. */
  kStart,
};

constexpr bool needsFinalHessian(Aim aim) { return aim == Aim::kInference || aim == Aim::kProof; }

/** A point of Newton's method, and the step from it. */
struct Iterate {
  Vector weights;
  double value = 0;
  Vector gradient;
  /** Whether the step comes from the Hessian of this very point. */
  bool fresh = true;

  Vector step{};
  /** Newton's decrement, −gradient·step: twice the gain that the quadratic model promises. */
  double decrement = 0;

  /** Rounding bounds: how far rounding may move the value, and the decrement that it alone would give. */
  double valueRounding = 0;
  double decrementRounding = 0;
};

/** The largest size of an entry, or NaN if one is. */
inline double maxNorm(const Vector& vector) { return vector.cwiseAbs().maxCoeff<Eigen::PropagateNaN>(); }

}  // namespace logit

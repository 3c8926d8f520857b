#pragma once

#include <vector>

#include "core/support/cholesky.hpp"

namespace logit {

/** Corrects an old Hessian by what the steps since then have shown of the curvature: limited-memory BFGS. */
class Bfgs {
 public:
  void clear() { pairs_.clear(); }
  /** A step, the share of it that was taken, and the change in the gradient that it made. */
  void remember(const Vector& step, double length, const Vector& change);

  /** −H⁻¹·gradient. With nothing remembered, it is Newton's step. */
  [[nodiscard]] Vector step(const Cholesky& hessian, const Vector& gradient) const;

 private:
  struct Pair {
    Vector move;
    Vector change;
    double curvature;
  };
  std::vector<Pair> pairs_;
};

}  // namespace logit

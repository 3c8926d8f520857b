#pragma once

#include <vector>

#include "core/support/cholesky.hpp"

namespace logit {

/** Corrects an old Hessian by what the steps since then have shown of the curvature: limited-memory BFGS. */
class Bfgs {
 public:
  void clear() { pairs_.clear(); }
  /** A move s of the weights, and the change y that it made in the gradient. */
  void remember(const Vector& s, const Vector& y);

  /** −H⁻¹·gradient. With nothing remembered, it is Newton's step. An empty factor stands for the identity. */
  [[nodiscard]] Vector step(const Cholesky& hessian, const Vector& gradient) const;

 private:
  struct Pair {
    Vector s;
    Vector y;
    double curvature;
  };
  std::vector<Pair> pairs_;
};

}  // namespace logit

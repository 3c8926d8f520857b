#include "core/exact/bfgs.hpp"

namespace logit {

void Bfgs::remember(const Vector& s, const Vector& y) {
  if (const double curvature = s.dot(y); curvature > 0) pairs_.push_back({s, y, curvature});
}

// The two-loop recursion (Nocedal and Wright, Numerical Optimization, Algorithm 7.4).
Vector Bfgs::step(const Cholesky& hessian, const Vector& gradient) const {
  const int count = static_cast<int>(pairs_.size());
  Vector alpha(count);
  Vector step = -gradient;
  for (int i = count - 1; i >= 0; --i) {
    alpha[i] = pairs_[i].s.dot(step) / pairs_[i].curvature;
    step -= alpha[i] * pairs_[i].y;
  }
  const bool known = hessian.rank() > 0;
  if (known) step = hessian.solve(step);
  if (count > 0) {
    // The old Hessian may be wrong in size as well as in shape.
    const Pair& last = pairs_.back();
    step *= last.curvature / (known ? hessian.forward(last.y) : last.y).squaredNorm();
  }
  for (int i = 0; i < count; ++i) step += (alpha[i] - pairs_[i].y.dot(step) / pairs_[i].curvature) * pairs_[i].s;
  return step;
}

}  // namespace logit

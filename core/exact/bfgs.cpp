#include "core/exact/bfgs.hpp"

#include "core/kernel/dense.hpp"

namespace logit {

void Bfgs::remember(const Vector& step, double length, const Vector& change) {
  Vector move = dense::zeros(step.size());
  dense::add(move, length, step);
  const double curvature = dense::dot(move, change);
  if (curvature > 0) pairs_.push_back({move, change, curvature});
}

// The two-loop recursion.
Vector Bfgs::step(const Cholesky& hessian, const Vector& gradient) const {
  const int count = static_cast<int>(pairs_.size());
  Vector shares = dense::zeros(count);
  Vector step = dense::zeros(gradient.size());
  dense::add(step, -1, gradient);
  for (int i = count - 1; i >= 0; --i) {
    shares[i] = dense::dot(pairs_[i].move, step) / pairs_[i].curvature;
    dense::add(step, -shares[i], pairs_[i].change);
  }
  const bool known = hessian.rank() > 0;
  if (known) step = hessian.solve(step);
  if (count > 0) {
    // The old Hessian may be wrong in size as well as in shape.
    const Vector half = known ? hessian.forward(pairs_.back().change) : pairs_.back().change;
    const double size = pairs_.back().curvature / dense::dot(half, half);
    for (double& entry : step) entry *= size;
  }
  for (int i = 0; i < count; ++i) {
    dense::add(step, shares[i] - dense::dot(pairs_[i].change, step) / pairs_[i].curvature, pairs_[i].move);
  }
  return step;
}

}  // namespace logit

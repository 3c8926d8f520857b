#include "core/run/convergence.hpp"

#include "core/support/cholesky.hpp"

namespace logit {
namespace {

/** Added to the Hessian's diagonal, as a share of it, so that a slope along a direction that rounding hides counts. */
constexpr double kDamping = 10 * Cholesky::kDefaultCutoff;

}  // namespace

Task<bool> isConverged(const Objective& objective, const Settings& settings) {
  const Design& design = objective.design();
  const Vector& gradient = objective.proximalGradient();
  const double allowed = 2 * gapAt(kConvergedWithin, design.training().count());

  // Two bounds spare most runs the Hessian: no loss is below 0, and the decrement is at least each gⱼ²/Hⱼⱼ.
  if (2 * objective.value() <= allowed) co_return true;
  const double heaviest = design.weighted() ? design.classWeights().maxCoeff() : 1;
  const double mostCurvature = heaviest * design.termBound() * design.termBound() / 4 + objective.penalty().l2();
  if (gradient.cwiseAbs2().maxCoeff() > allowed * mostCurvature) co_return false;

  Objective curved(design, settings);
  curved.start(objective.weights(), Want::kHessian);
  co_await curved;
  Matrix hessian = curved.hessian();
  for (int j = 0; j < gradient.size(); ++j) {
    if (gradient[j] != 0 && !std::isnormal(hessian(j, j))) co_return false;
    // A weight that L1 holds at 0 takes no part, and the factorisation leaves out a column with no diagonal.
    const bool held = objective.penalty().l1() > 0 && objective.weights()[j] == 0 && gradient[j] == 0;
    hessian(j, j) *= held ? 0 : 1 + kDamping;
  }
  Cholesky cholesky;
  cholesky.start(hessian);
  co_await cholesky;
  co_return gradient.dot(cholesky.solve(gradient)) <= allowed;
}

}  // namespace logit

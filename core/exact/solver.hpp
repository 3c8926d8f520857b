#pragma once

#include <cstdint>
#include <optional>

#include "core/exact/basis.hpp"
#include "core/exact/bfgs.hpp"
#include "core/exact/lasso.hpp"
#include "core/exact/line_search.hpp"

namespace logit {

/** What a `Solver` is after. */
enum class Aim : std::uint8_t {
  kOptimum,
  /** The optimum, and the Hessian there. */
  kInference,
  /** The same, with a proof that the two classes are not separated. It gives up at the first sign that they may be. */
  kProof,
  /** The least loss, where the start has already taken the separated rows out of play. */
  kInfimum,
};

/**
 * Newton's method to full precision, for as few Hessians as it can manage. Large data starts from the optimum of a
 * sample. While steps converge quickly, the last Hessian is kept and corrected by BFGS, since a gradient costs less.
 */
class Solver {
 public:
  /** `l1` and `l2` are λ/m for the penalty in use. The basis must be built, and whitened only if both are 0. */
  Solver(Agenda& agenda, const Basis& basis, int classes, double l1, double l2, Aim aim);

  /** Starts from these working weights, or from a start of its own. */
  void solve(const Vector& start = {});

  /** Whether it ended at the optimum, as closely as rounding allows. */
  [[nodiscard]] bool converged() const { return converged_ && value_ > kLeastValue; }
  [[nodiscard]] double value() const { return value_; }
  /** One score's weights of the basis's scaled terms. */
  [[nodiscard]] Vector scaledWeights(int score) const;
  [[nodiscard]] const Cholesky& hessian() const { return hessian_.factor(); }

 private:
  /** Below this loss, the gradient's parts run out of exponent. */
  static constexpr double kLeastValue = 1e-302;
  /** From here on a Hessian costs twenty gradients, which is what BFGS alone takes on weakly correlated terms. */
  static constexpr int kManyWeights = 100;
  /** With fewer rows than this for each weight, a sample's optimum is no closer to the whole's than zero is. */
  static constexpr int kRowsPerWeight = 12;

  [[nodiscard]] const Rows& rows() const { return sample_ ? *sample_ : basis_.rows(); }
  [[nodiscard]] bool infers() const { return aim_ == Aim::kInference || aim_ == Aim::kProof; }
  void beginStage();
  void endStage();
  void tryStep();
  void judgeTrial();
  void findHessian(bool firm);
  void checkHessian();
  void findStep();
  void planStep();
  [[nodiscard]] Vector moved() const;

  // The rules, in solver_rules.cpp.
  [[nodiscard]] bool arrived() const;
  bool stuck(double lastDecrement);
  [[nodiscard]] bool needsHessian(double lastDecrement) const;
  [[nodiscard]] bool borrows() const;
  [[nodiscard]] bool tinySample() const;
  [[nodiscard]] bool small() const;
  [[nodiscard]] bool cancelsAWeight() const;
  [[nodiscard]] bool flat(double share) const;
  [[nodiscard]] bool overlooksASlope() const;
  [[nodiscard]] double scoreChange() const;
  [[nodiscard]] double doubt() const;

  Agenda& agenda_;
  const Basis& basis_;
  int classes_;
  double l1_;
  double l2_;
  Aim aim_;
  /** This stage works on one row in so many. */
  int thinning_ = 1;
  std::optional<Rows> sample_;
  Criterion criterion_;
  Hessian hessian_;
  Lasso lasso_;
  Bfgs history_;
  LineSearch search_;

  Vector at_;
  double value_ = 0;
  Vector gradient_;
  Vector step_;
  /** −gradient·step: twice the gain that the model promises. */
  double decrement_ = 0;
  /** `Hessian::blur` here, and the decrement that rounding alone would give. */
  double blur_ = 0;
  double rounding_ = 0;

  /** Whether the Hessian is that of the latest point. */
  bool fresh_ = true;
  /** Whether it has the firm floor under its curvature. */
  bool firm_ = false;
  /** The steps of this stage, the Hessians that they took, and the steps since the last of those. */
  int steps_ = 0;
  int hessians_ = 0;
  int oldSteps_ = 0;
  /** The last point that made progress, whether it would do as the answer, and the Hessians since. */
  Vector best_;
  double bestValue_ = 0;
  double leastValue_ = 0;
  double leastDecrement_ = 0;
  bool bestWillDo_ = false;
  int stalls_ = 0;
  bool converged_ = false;
};

}  // namespace logit

#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/exact/bfgs.hpp"
#include "core/exact/criterion.hpp"
#include "core/exact/lasso.hpp"

namespace logit {

/** What a `Solver` is after. */
enum class Aim : std::uint8_t {
  /** The optimum of a sample of the rows, roughly. */
  kSketch,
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
  /** `l1` is λ/m under the L1 penalty. The basis must be built, and is changed if the Hessian needs a better one. */
  Solver(Agenda& agenda, Basis& basis, int classes, double l1, Aim aim);

  /** Starts from these working weights, or from a start of its own.  */
  void solve(const Vector& start = {});

  /** Whether it ended at the optimum, as closely as rounding allows. */
  [[nodiscard]] bool converged() const { return converged_; }
  [[nodiscard]] double value() const { return value_; }
  /** One score's weights of the basis's scaled terms. */
  [[nodiscard]] Vector scaledWeights(int score) const;
  [[nodiscard]] const Cholesky& hessian() const { return hessian_; }

 private:
  Solver(const Solver& whole, int sampleSize);

  [[nodiscard]] const Rows& rows() const { return sample_ ? *sample_ : basis_.rows(); }
  void startFromSketch();
  void restart();
  void tryStep();
  void judgeTrial();
  bool searchOn(double value);
  void checkFactor();
  void reweigh();
  void afterReweighing();
  void findStep();
  void planStep();
  [[nodiscard]] bool provesOverlap() const;
  [[nodiscard]] Vector moved() const;

  Agenda& agenda_;
  Basis& basis_;
  int classes_;
  double l1_;
  Aim aim_;
  std::optional<Rows> sample_;
  std::unique_ptr<Solver> sketch_;
  Criterion criterion_;
  Lasso lasso_;
  Cholesky hessian_;

  Vector at_;
  double value_ = 0;
  Vector gradient_;
  Vector step_;
  double length_ = 0;
  /** While a step is being shortened: a length that is known to fall short, and one that is known to go too far. */
  double short_ = 0;
  double long_ = 0;
  double lastValue_ = 0;
  /** −gradient·step: twice the gain that the model promises. */
  double decrement_ = 0;
  double lastDecrement_ = 0;
  double leastDecrement_ = 0;
  Bfgs history_;

  /** Whether the Hessian is that of the latest point. */
  bool fresh_ = true;
  bool damped_ = false;
  int steps_ = 0;
  int oldSteps_ = 0;
  int stalls_ = 0;
  int reweighedAt_ = -1;
  bool converged_ = false;
};

}  // namespace logit

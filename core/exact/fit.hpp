#pragma once

#include "core/exact/inference.hpp"
#include "core/exact/separation.hpp"
#include "core/exact/solver.hpp"

namespace logit {

/**
 * The exact answer: the optimum with its statistics or, where there is none, the direction in which the loss falls for
 * ever and the bound that it falls towards. Of the settings, `lambda`, `penalty` and `reduction` matter. The design
 * must be finished, and outlive it. docs/exact.md describes the method.
 */
class Fit : public TaskJob {
 public:
  Fit(const Design& design, const Settings& settings)
      : design_(design), settings_(settings), penalty_(design, settings) {}

  /** `kNone` exactly when a finite optimum exists. */
  [[nodiscard]] Separation separation() const { return separation_; }
  /** The optimum, or else the separating direction, in the data's own units. */
  [[nodiscard]] const Vector& weights() const { return weights_; }
  /** The least objective or its infimum: as a mean, and under the settings' reduction. */
  [[nodiscard]] double meanLoss() const { return meanLoss_; }
  [[nodiscard]] double loss() const { return meanLoss_ * objectiveScale(design_, settings_); }
  /** Its vectors are empty unless there are two classes, no penalty and a finite optimum. */
  [[nodiscard]] const Inference& inference() const { return inference_; }

 private:
  Task<> run() override;
  Task<bool> solveIfOverlapping(const Basis& basis);
  Task<> solve(const Basis& basis);
  Task<> report(const Basis& basis, const Solver& solver, const Minimum& optimum);
  Task<> reportLimit(const Basis& basis, const Separability& found);
  Task<> reportEmptyClasses(const Basis& basis);
  void setWeights(const Vector& weights, int centredTerms);
  [[nodiscard]] bool infers() const { return design_.classCount() == 2 && !penalty_.any(); }

  const Design& design_;
  Settings settings_;
  Penalty penalty_;

  Separation separation_ = Separation::kNone;
  Vector weights_;
  double meanLoss_ = 0;
  Inference inference_;
};

}  // namespace logit

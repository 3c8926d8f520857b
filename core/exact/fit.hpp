#pragma once

#include <optional>

#include "core/exact/inference.hpp"
#include "core/exact/separation.hpp"
#include "core/exact/solver.hpp"
#include "core/objective/objective.hpp"

namespace logit {

/**
 * The exact answer: the optimum with its statistics or, where there is none, the direction in which the loss falls for
 * ever and the bound that it falls towards. Of the settings, `lambda`, `penalty` and `reduction` matter. The design
 * must be finished, and outlive it.
 */
class Fit : public Job {
 public:
  Fit(const Design& design, const Settings& settings);

  bool advance(Budget& budget) override { return agenda_.advance(budget); }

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
  void tryPlainProof();
  void whiten();
  void tryProof();
  void testSeparation();
  void afterSeparationTest();
  void banishEmptyClasses();
  void solveBoundary();
  void solve(Aim aim, const Vector& start = {});
  void afterSolving();
  void findStandardErrors();
  void finishInference();
  void setWeights(int score, const Vector& scaled);
  void finishWeights(int centredTerms);
  void release();

  const Design& design_;
  Settings settings_;
  int scores_;
  double l1_;
  double l2_;

  Agenda agenda_;

  std::optional<Rows> boundary_;
  std::optional<Basis> basis_;
  std::optional<SeparationTest> test_;
  std::optional<Solver> solver_;
  /** Column j is how weight j, in the data's own units, follows from the working weights. */
  Matrix sensitivities_;

  Separation separation_ = Separation::kNone;
  Vector weights_;
  double meanLoss_ = 0;
  Inference inference_;
};

}  // namespace logit

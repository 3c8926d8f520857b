#pragma once

#include <optional>

#include "core/analysis/diagnosis/curvature.hpp"
#include "core/analysis/diagnosis/progress.hpp"
#include "core/analysis/diagnosis/refit.hpp"
#include "core/analysis/sample.hpp"

namespace logit {

/** The ends of the sliders. */
constexpr double kLeastAlpha = 1e-4;
constexpr double kMostAlpha = 100;
constexpr int kMostSuggested = 100'000;

/** To one significant digit. */
double roundedDown(double value);
double roundedUp(double value);

/** What one rehearsed run was seen to do. Nothing in it is extrapolated. */
struct Trial {
  double alpha = 0;
  bool standardize = false;
  /** The iterations that were run, and those from which it was well within nearly there and had converged. */
  int seen = 0;
  std::optional<int> near{};
  std::optional<int> converged{};
  /** Whether noise or oscillation keeps it from the optimum, and the gap at which it ends. */
  bool restless = false;
  double lateGap = 0;
  bool hasOptimum = false;
};

/** Finds out what a learning rate does by really running it on a sample, for about `work` units of a budget. */
class Rehearsal {
 public:
  /** The settings are those of the finished sample, which stands in for `whole`. `standardize` switches that on. */
  Rehearsal(const Design& whole, const Sample& sample, bool standardize, Source source, double work);

  /** Known after the first trial, unless the exact answer was refused. No trial then gets anywhere. */
  [[nodiscard]] const std::optional<Goal>& goal() const { return goal_; }
  /** Spares it a fit, where the goal is known already. */
  void aimAt(const std::optional<Goal>& goal) { goal_ = goal; }

  Task<Trial> tryOut(double alpha);
  /** Tries the largest α, up to `ceiling`, that settles. */
  Task<Trial> tune(double ceiling = kMostAlpha);

 private:
  Task<> prepare();
  [[nodiscard]] double safeAlpha(Curvature curvature) const;

  const Design& whole_;
  const Sample& sample_;
  Source source_;
  double work_;
  Settings settings_;
  std::optional<Refit> refit_;
  std::optional<Goal> goal_;
  double safeAlpha_ = kMostAlpha;
};

}  // namespace logit

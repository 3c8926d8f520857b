#pragma once

#include <optional>

#include "core/analysis/diagnosis/curvature.hpp"
#include "core/analysis/diagnosis/refit.hpp"
#include "core/analysis/sample.hpp"
#include "core/run/run.hpp"

namespace logit {

/** The most iterations that are ever suggested: the end of the slider. */
constexpr int kMostSuggested = 100'000;

/** To one significant digit. */
double roundedDown(double value);
double roundedUp(double value);

/** Finds out what α and iteration count work for some settings, by really running them on a sample, within a budget. */
class Rehearsal {
 public:
  /** The settings are those of the sample, which stands in for `whole`. `standardize` switches that on. */
  Rehearsal(Agenda& agenda, const Design& whole, const Sample& sample, bool standardize);

  /** Runs this α, for `limit` iterations at most. */
  void tryOut(double alpha, double limit = kMostSuggested);
  /** Runs the largest α, up to `ceiling`, that settles. */
  void tune(double ceiling, double limit = kMostSuggested);

  /** What the last run showed. */
  struct Outcome {
    double alpha = 0;
    /** Whether noise or oscillation keeps it from the optimum. */
    bool restless = false;
    /** The iterations that get it nearly there, and those to suggest: enough to converge, if it can in good time. */
    double needed = 0;
    double ample = 0;
    bool converges = false;
  };
  [[nodiscard]] const Outcome& outcome() const { return outcome_; }

 private:
  void refit();
  void measureCurvature();
  [[nodiscard]] double safeAlpha() const;
  [[nodiscard]] double target() const;
  bool advanceRun();
  void conclude();

  Agenda& agenda_;
  const Design& whole_;
  const Sample& sample_;
  bool standardize_;
  Settings settings_;
  std::optional<Refit> refit_;
  std::optional<Curvature> curvature_;

  std::optional<Run> run_;
  int slices_ = 0;
  Outcome outcome_;
};

}  // namespace logit

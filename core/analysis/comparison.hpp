#pragma once

// Likelihood-ratio tests. Where the smaller of two nested models is true, the rise in deviance from the larger to it
// is χ², on as many degrees of freedom as it has estimable weights fewer.

#include "core/exact/fit.hpp"

namespace logit {

/** P(χ² > x) */
double chiSquaredTail(double x, int df);

struct DevianceTest {
  double deviance = 0;
  int df = 0;
  /** NaN where there is nothing to test, or χ² is no guide. */
  double p = 0;
};

/** Whether two designs train on the same rows, and the first has no term that the second lacks. */
bool liesWithin(const Design& smaller, const Design& larger);

/** Tests one unpenalised model within another. The designs and their finished fits must outlive it. */
class LikelihoodRatio : public TaskJob {
 public:
  LikelihoodRatio(const Design& smaller, const Fit& smallerFit, const Design& larger, const Fit& largerFit)
      : smaller_(smaller), smallerFit_(smallerFit), larger_(larger), largerFit_(largerFit) {}

  [[nodiscard]] const DevianceTest& result() const { return result_; }

 private:
  Task<> run() override;

  const Design& smaller_;
  const Fit& smallerFit_;
  const Design& larger_;
  const Fit& largerFit_;
  DevianceTest result_;
};

/** Refits an unpenalised model without each of its listed terms in turn. The design and its fit must outlive it. */
class TermTests : public TaskJob {
 public:
  /** The settings are the fit's, and list its terms. */
  TermTests(const Design& design, const Fit& fit, Settings settings)
      : design_(design), fit_(fit), settings_(std::move(settings)), terms_(settings_.terms.value()) {}

  /** Those that are done. */
  [[nodiscard]] const std::vector<DevianceTest>& results() const { return results_; }
  [[nodiscard]] double fraction() const override {
    return static_cast<double>(results_.size()) / static_cast<double>(terms_.size());
  }

 private:
  Task<> run() override;

  const Design& design_;
  const Fit& fit_;
  Settings settings_;
  std::vector<ListedTerm> terms_;
  std::vector<DevianceTest> results_;
};

/**
 * Tests a fit that has statistics against the saturated model, which gives each distinct row of terms a probability of
 * its own. The design and the fit must outlive it.
 */
class GoodnessOfFit : public TaskJob {
 public:
  GoodnessOfFit(const Design& design, const Fit& fit) : design_(design), fit_(fit) {}

  /** None for long data whose rows seldom repeat. */
  [[nodiscard]] std::optional<DevianceTest> result() const { return result_; }

 private:
  Task<> run() override;

  const Design& design_;
  const Fit& fit_;
  std::optional<DevianceTest> result_;
};

}  // namespace logit

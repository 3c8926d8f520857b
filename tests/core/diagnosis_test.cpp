#include "core/analysis/diagnosis/diagnosis.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <tuple>
#include <vector>

#include "tests/core/problems.hpp"

namespace logit::testing {
namespace {

/** The finding, and each remedy's cure, α, iterations and number of points. */
auto diagnosed(const Dataset& data, const Settings& settings, Source source, double slice) {
  const Problem problem(data, settings);
  logit::Run run(problem.design, settings);
  Fit fit(problem.design, settings);
  run.finish();
  fit.finish();
  Diagnosis diagnosis(run, fit, source);
  finishInSlices(diagnosis, slice);
  std::vector<std::tuple<Cure, double, int, std::size_t>> remedies;
  for (const Remedy& remedy : diagnosis.remedies()) {
    remedies.emplace_back(remedy.cure, remedy.settings.alpha, remedy.settings.iterations, remedy.y.size());
  }
  return std::pair{diagnosis.finding(), remedies};
}

TEST(Diagnosis, IsTheSameHoweverItIsSliced) {
  const Dataset overlapping = clouds(60, 2, 2);
  const Dataset stretched(1e3 * overlapping.x(), overlapping.y());
  const Dataset separable(RowMatrix{{-2.0}, {-1.5}, {-1.0}, {1.0}, {1.5}, {2.0}}, {0, 0, 0, 1, 1, 1});
  const std::vector<std::tuple<const Dataset*, Settings, Finding>> cases{
      {&overlapping, {.alpha = 2}, Finding::kConverged},
      {&overlapping, {.alpha = 50}, Finding::kAlphaTooLarge},
      {&overlapping, {.alpha = 1e-4}, Finding::kAlphaTooSmall},
      {&overlapping, {.alpha = 1, .iterations = 1}, Finding::kTooFewIterations},
      {&overlapping, {.alpha = 2, .classes = 3}, Finding::kEmptyClass},
      {&stretched, {}, Finding::kBadlyScaled},
      {&separable, {}, Finding::kSeparated},
  };
  for (const auto& [data, settings, finding] : cases) {
    for (const Source source : {Source::kDrawn, Source::kTable}) {
      const auto whole = diagnosed(*data, settings, source, std::numeric_limits<double>::infinity());
      EXPECT_EQ(whole.first, finding);
      EXPECT_EQ(diagnosed(*data, settings, source, 1), whole);
    }
  }
}

TEST(Refit, TakesARefusalForNoAnswer) {
  const Dataset vast(RowMatrix{{1e200}, {2e200}}, {0, 1});
  Refit refit(vast, {.degree = 2});
  refit.solve().finish();
  EXPECT_FALSE(refit.solved());
}

TEST(Curvature, IsThatOfTheHessianAtZero) {
  const Problem problem(clouds(700, 2, 2));
  Objective objective(problem.design, {});
  const Matrix hessian = at(objective, Vector::Zero(3), Want::kHessian).hessian();
  Vector steepest = Vector::Ones(3);
  for (int round = 0; round < 100; ++round) steepest = (hessian * steepest).normalized();
  const Curvature curvature = curvatureOf(problem.design).finish();
  EXPECT_NEAR(curvature.trace, hessian.trace(), 1e-12);
  EXPECT_NEAR(curvature.largest, steepest.dot(hessian * steepest), 0.01);
}

}  // namespace
}  // namespace logit::testing

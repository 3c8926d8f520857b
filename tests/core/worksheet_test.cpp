#include "core/analysis/worksheet.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "tests/core/problems.hpp"

namespace logit::testing {
namespace {

WorkedStep stepAfter(const Run& run, int iteration, int chosen, int listed, double slice = 1e30) {
  Replay replay(run, iteration);
  replay.finish();
  Worksheet sheet(replay, chosen, listed);
  finishInSlices(sheet, slice);
  return sheet.result();
}

WorkedPoint pointAt(const Design& design, const Vector& weights, int row, int weight) {
  return WorkedRows(design, weights, weights).point(row, weight, 0.5, 1);
}

std::vector<int> listedRows(const WorkedStep& step) {
  std::vector<int> rows(step.lines.size());
  std::transform(step.lines.begin(), step.lines.end(), rows.begin(), [](const WorkedRow& line) { return line.row; });
  return rows;
}

TEST(Worksheet, AddsUpToTheNextWeightsForEveryOptimizer) {
  Random random(5);
  for (int trial = 0; trial < 100; ++trial) {
    Settings settings;
    settings.optimizer = static_cast<Method>(trial % 5);
    settings.iterations = 12;
    settings.batchSize = 1 + 150 * random.below(3);
    settings.lambda = 2 * random.below(2);
    const bool proximal = settings.optimizer == Method::kBatch || settings.optimizer == Method::kStochastic;
    if (proximal && random.below(2) == 1) settings.penalty = Norm::kL1;
    if (random.below(2) == 1) settings.reduction = Reduction::kSum;
    settings.alpha = settings.reduction == Reduction::kSum ? 1e-4 : 0.1;
    settings.standardize = random.below(2) == 1;
    settings.degree = 1 + random.below(2);
    settings.testFraction = 0.25 * random.below(2);
    const Problem problem(clouds(700, 1 + random.below(3), 2 + random.below(3), trial), settings);
    logit::Run run(problem.design, settings);
    run.finish();
    const int iteration = random.below(12);
    Replay next(run, iteration + 1);
    next.finish();

    SCOPED_TRACE(trial);
    const WorkedStep step = stepAfter(run, iteration, 3, 5, 1000);
    EXPECT_LT(distance(step.fromRows + step.fromPenalty, step.gradient), 1e-10);
    EXPECT_LT(distance(step.before + step.move + step.shrink, step.after), 1e-14);
    EXPECT_EQ(step.afterInDataUnits, next.weights());
    EXPECT_EQ(step.sum, stepAfter(run, iteration, 3, 5).sum);
    for (const int row : listedRows(step)) EXPECT_EQ(problem.design.heldOut()[row], 0);
  }
}

TEST(Worksheet, ListsAFullPageThatHoldsTheChosenRow) {
  const Problem problem(clouds(14, 2, 2));
  logit::Run run(problem.design, {});
  run.finish();
  EXPECT_EQ(listedRows(stepAfter(run, 0, 5, 4)), (std::vector{4, 5, 6, 7}));
  EXPECT_EQ(listedRows(stepAfter(run, 0, 13, 4)), (std::vector{10, 11, 12, 13}));
  EXPECT_TRUE(stepAfter(run, 0, 13, 50).rest.isZero(0));
}

TEST(WorkedPoint, ChainRuleAndFiniteDifferenceAgree) {
  Random random(9);
  for (int trial = 0; trial < 200; ++trial) {
    const Problem problem(clouds(8, 3, 2 + trial % 3, trial));
    const int weight = random.below(problem.design.weightCount());
    const WorkedPoint point =
        pointAt(problem.design, randomVector(problem.design.weightCount(), random), random.below(8), weight);
    const double size = std::abs(point.slope);
    EXPECT_NEAR(point.lossByProbability * point.probabilityByScore * point.terms[weight % 4], point.slope,
                1e-13 * size);
    EXPECT_NEAR(point.estimate, point.slope, 1e-5 * size);
  }
}

TEST(WorkedPoint, KeepsItsDigitsFarFromTheBoundaryAndOnAnyScale) {
  for (const double x : {1e-9, 1.0, 1e9}) {
    const Problem problem(Dataset(RowMatrix::Constant(2, 1, x), {0, 1}));
    const WorkedPoint right = pointAt(problem.design, Vector{{0, 40 / x}}, 1, 1);
    EXPECT_NEAR(right.loss, 4.248354255291589e-18, 1e-30);
    EXPECT_NEAR(right.odds / std::exp(40), 1, 1e-13);
    EXPECT_NEAR(right.estimate / right.slope, 1, 1e-5);
    const WorkedPoint wrong = pointAt(problem.design, Vector{{0, 1000 / x}}, 0, 1);
    EXPECT_EQ(wrong.slope, x);
    EXPECT_NEAR(wrong.estimate / x, 1, 1e-8);
  }
}

}  // namespace
}  // namespace logit::testing

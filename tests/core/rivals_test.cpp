#include "core/analysis/rivals.hpp"

#include <gtest/gtest.h>

#include "tests/core/problems.hpp"

namespace logit::testing {
namespace {

Line lineThrough(const Dataset& data, double slice = 1e30) {
  Settings settings;
  settings.standardize = true;
  const Problem problem(data, settings);
  LineFit fit(problem.design);
  finishInSlices(fit, slice);
  return fit.result();
}

Dataset alongOneFeature(const Vector& x, const Labels& y) { return {RowMatrix(x), y}; }

Terrain terrainAt(const Design& design, const Vector& weights) {
  WorkedRows rows(design, weights, weights);
  rows.takeSample(-1);
  return stepTerrain(rows, 1, 50);
}

TEST(LineFit, MatchesTheTextbookLineWhereverTheFeatureLies) {
  for (const double offset : {0.0, 1.7e9}) {
    const Line line = lineThrough(alongOneFeature(Vector{{0, 1, 2, 3}}.array() + offset, {0, 0, 1, 1}));
    EXPECT_NEAR(line.cut[1], 0.4, 1e-12);
    EXPECT_NEAR(line.least, -0.1, 1e-12);
    EXPECT_NEAR(line.most, 1.1, 1e-12);
    EXPECT_EQ(line.outside, 2);
    EXPECT_EQ(line.mistakes, 0);
  }
}

TEST(LineFit, IsTippedOverByAFarCorrectPoint) {
  EXPECT_EQ(lineThrough(alongOneFeature(Vector{{0, 1, 2, 3, 4, 5}}, {0, 0, 0, 1, 1, 1})).mistakes, 0);
  EXPECT_EQ(lineThrough(alongOneFeature(Vector{{0, 1, 2, 3, 4, 50}}, {0, 0, 0, 1, 1, 1})).mistakes, 2);
}

TEST(LineFit, LeavesErrorsThatNoTermExplains) {
  for (int seed = 0; seed < 24; ++seed) {
    const int classes = 2 + seed % 3;
    RowMatrix x = clouds(600, 2 + seed % 4, classes, seed).x();
    if (seed % 2 == 1) x.col(1) = 2 * x.col(0);
    const Dataset data(x, clouds(600, 1, classes).y());
    const Line line = lineThrough(data, 500);
    const Eigen::Index terms = 1 + x.cols();
    for (int score = 0; score < scoreCount(classes); ++score) {
      Vector errors = (x * line.cut.segment(score * terms + 1, x.cols())).array() + line.cut[score * terms] + 0.5;
      for (int i = 0; i < errors.size(); ++i) errors[i] -= data.y()[i] == (classes == 2 ? 1 : score) ? 1 : 0;
      EXPECT_NEAR(errors.sum(), 0, 1e-10);
      EXPECT_LT((x.transpose() * errors).norm(), 1e-10);
    }
  }
}

TEST(StepTerrain, IsFlatWhereTheLossSlopes) {
  Random random(2);
  for (int seed = 0; seed < 20; ++seed) {
    const Problem problem(clouds(90, 2, 2 + seed % 2, seed));
    const Vector weights = randomVector(problem.design.weightCount(), random);
    const Terrain terrain = terrainAt(problem.design, weights);
    Objective objective(problem.design, {});
    EXPECT_FALSE(terrain.onJump);
    EXPECT_EQ(terrain.mistakeSlope, 0);
    EXPECT_NE(terrain.mistakes.front(), terrain.mistakes.back());
    EXPECT_NEAR(terrain.lossSlope, at(objective, weights).gradient()[1], 1e-14);
    EXPECT_NEAR(terrain.losses[50], objective.value(), 1e-14);
  }
}

TEST(StepTerrain, HasNoSlopeAtZeroWeights) {
  const Problem problem(clouds(5000, 2, 2));
  const Terrain terrain = terrainAt(problem.design, Vector::Zero(3));
  EXPECT_TRUE(terrain.onJump);
  EXPECT_EQ(terrain.rowCount, kMaxBlockRows);
  // Classes that take turns are sampled alike.
  EXPECT_NEAR(terrain.mistakes[50], kMaxBlockRows / 2.0, 25);
}

}  // namespace
}  // namespace logit::testing

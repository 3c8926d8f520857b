#include "core/formulas.hpp"

#include <gtest/gtest.h>

#include "core/analysis/metrics.hpp"
#include "core/analysis/worksheet_rows.hpp"
#include "core/scene/assessment.hpp"
#include "tests/core/problems.hpp"

namespace logit::testing {
namespace {

TEST(Formulas, GiveTheTextbooksNumbers) {
  EXPECT_DOUBLE_EQ(formulas::sigmoid(std::log(3)), 0.75);
  EXPECT_DOUBLE_EQ(formulas::logit(0.75), std::log(3));
  EXPECT_LT(distance(formulas::softmax(Vector{{1000, 1000 + std::log(3), 0}}), Vector{{0.25, 0.75, 0}}), 1e-13);
  EXPECT_DOUBLE_EQ(formulas::loss(Vector::Zero(5), 2), std::log(5));
  EXPECT_DOUBLE_EQ(formulas::loss(Vector{{0, 1000}}, 0), 1000);
  EXPECT_DOUBLE_EQ(formulas::loss(Vector{{0, 40}}, 1), 4.248354255291589e-18);
  EXPECT_DOUBLE_EQ(formulas::residuals(Vector{{0, 40}}, 1)[0], -4.248354255291589e-18);
}

TEST(Formulas, AreWhatTheKernelComputes) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const int classes = trial % 2 == 0 ? 2 : 3 + random.below(18);
    const int rows = classes + random.below(600);
    const int terms = 2 + random.below(12);
    const Problem problem(clouds(rows, terms - 1, classes, trial));
    const Vector weights = randomVector(problem.design.weightCount(), random, std::pow(10, random.below(5) - 2));
    const Matrix theta = weights.reshaped(terms, scoreCount(classes));
    double loss = 0;
    Vector gradient = Vector::Zero(weights.size());
    for (int row = 0; row < rows; ++row) {
      Vector x = Vector::Ones(terms);
      x.tail(terms - 1) = problem.data.x().row(row);
      const Vector z = formulas::scores(theta, x);
      loss += formulas::loss(z, problem.data.y()[row]) / rows;
      gradient += formulas::gradient(x, z, problem.data.y()[row]).reshaped() / rows;
    }
    Objective objective(problem.design, {});
    EXPECT_NEAR(at(objective, weights).value(), loss, 1e-13 * loss);
    EXPECT_LT(distance(objective.gradient(), gradient), 1e-13);
  }
}

TEST(Model, ATieGoesToTheLowerClass) {
  const std::vector<double> x{0, 1e-30};
  Model model({1, {}}, Vector{{0, 1}}, {});
  EXPECT_EQ(formulas::predicted(model.scores(x.data())), 0);
  EXPECT_EQ(formulas::predicted(model.scores(x.data() + 1)), 1);
  EXPECT_EQ(formulas::predicted(model.scores(x.data()), formulas::logit(0.4)), 1);
}

// Weights in tenths on whole features, so that whole numbers give every score exactly.
TEST(Model, WhatTiesOnPaperTiesEverywhere) {
  Random random(2);
  int ties = 0;
  for (int trial = 0; trial < 200; ++trial) {
    const int classes = 2 + trial % 3;
    const RowMatrix x = RowMatrix::NullaryExpr(30, 2, [&] { return random.below(7) - 1.0; });
    const Problem problem({x, clouds(30, 1, classes).y()}, {.standardize = trial % 4 != 0, .testFraction = 0.2});
    const Matrix tenths = Matrix::NullaryExpr(3, scoreCount(classes), [&] { return random.below(7) - 3.0; });
    const Vector weights = tenths.reshaped() / 10;
    Assessor assessor(problem.design, {}, weights, 0.5);
    assessor.finish();
    Model model(problem.design.terms(), weights, classes);
    WorkedRows worked(problem.design, weights, problem.design.trainedWeights(weights));
    for (int row = 0; row < 30; ++row) {
      const Vector exact = formulas::scores(tenths, Vector{{1, x(row, 0), x(row, 1)}});
      const WorkedPoint point = worked.point(row, 0, 0.5, 3);
      ASSERT_EQ(assessor.result().predicted[row], formulas::predicted(exact));
      ASSERT_EQ(judge(model, x.row(row), 0, 0.5).predicted, formulas::predicted(exact));
      ASSERT_EQ(point.predicted, formulas::predicted(exact));
      for (int k = 0; k < classes; ++k) ASSERT_EQ(point.scores[k] == 0, exact[k] == 0);
      ties += (exact.array() == exact.maxCoeff()).count() > 1 ? 1 : 0;
    }
  }
  EXPECT_GT(ties, 200);
}

TEST(Scaling, GivesBackABiasOfZero) {
  const Problem problem(clouds(50, 3, 2), {.standardize = true});
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    Vector weights = randomVector(4, random);
    weights[0] = 0;
    EXPECT_EQ(problem.design.scaling().toDataUnits(problem.design.trainedWeights(weights))[0], 0);
  }
}

}  // namespace
}  // namespace logit::testing

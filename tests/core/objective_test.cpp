#include <gtest/gtest.h>

#include <cmath>
#include <tuple>
#include <vector>

#include "core/support/cholesky.hpp"
#include "tests/core/problems.hpp"

namespace logit::testing {
namespace {

/** The textbook's formulas in long double, a row at a time. */
Evaluation plainly(const Dataset& data, int classes, const Vector& weights) {
  const int n = data.featureCount() + 1;
  const int firstScored = classes - scoreCount(classes);
  long double loss = 0;
  std::vector<long double> gradient(weights.size());
  for (int i = 0; i < data.rowCount(); ++i) {
    const auto term = [&](int j) -> long double { return j == 0 ? 1 : data.row(i)[j - 1]; };
    const int y = data.y()[i];
    std::vector<long double> z(classes);
    for (int j = 0; j < weights.size(); ++j) z[firstScored + j / n] += weights[j] * term(j % n);
    long double oddsAgainst = 0;
    for (int k = 0; k < classes; ++k) oddsAgainst += k == y ? 0 : std::exp(z[k] - z[y]);
    loss += std::log1p(oddsAgainst);
    for (int j = 0; j < weights.size(); ++j) {
      const int k = firstScored + j / n;
      gradient[j] += (k == y ? -oddsAgainst : std::exp(z[k] - z[y])) / (1 + oddsAgainst) * term(j % n);
    }
  }
  Evaluation result{static_cast<double>(loss / data.rowCount()), Vector(weights.size())};
  for (int j = 0; j < weights.size(); ++j) result.gradient[j] = static_cast<double>(gradient[j] / data.rowCount());
  return result;
}

void expectPlain(const Dataset& data, int classes, const Vector& weights, double tolerance) {
  const Problem problem(data, {.classes = classes});
  Objective objective(problem.design, {});
  const Evaluation actual = evaluation(at(objective, weights));
  const Evaluation wanted = plainly(data, classes, weights);
  EXPECT_NEAR(actual.loss, wanted.loss, tolerance * wanted.loss);
  // Residuals cancel in the sum, so its error goes by their size, which is at most 1 and at most the loss.
  const double size = std::max(wanted.gradient.cwiseAbs().maxCoeff(), std::min(wanted.loss, 1.0));
  EXPECT_LE(distance(actual.gradient, wanted.gradient), tolerance * size);
}

TEST(Kernel, MatchesThePlainFormulaOverRandomShapes) {
  Random random(1);
  for (int trial = 0; trial < 120; ++trial) {
    const int classes = trial % 2 == 0 ? 2 : 3 + random.below(18);
    const int rows = 1 + random.below(trial % 3 == 0 ? 9 : 600);
    const int features = random.below(classes == 2 ? 70 : 9);
    const double scale = std::pow(10, random.below(5) - 3);
    SCOPED_TRACE(trial);
    const Vector weights = randomVector((features + 1) * scoreCount(classes), random, scale);
    expectPlain(clouds(rows, features, classes, trial), classes, weights, 1e-13);
  }
}

TEST(Kernel, KeepsItsDigitsAtEveryScore) {
  for (int step = -1900; step <= 1900; ++step) {
    const double z = 0.37 * step;
    SCOPED_TRACE(z);
    const Dataset row(RowMatrix::Ones(1, 1), {1});
    expectPlain(row, 2, Vector{{0, z}}, 1e-15);
    expectPlain(row, 3, Vector{{0, 0, 0, z, 0, z / 2}}, 1e-15);
  }
}

TEST(Kernel, IsExactBeyondTheRangeOfTheExponential) {
  const Problem problem({RowMatrix::Ones(1, 1), {0}});
  Objective objective(problem.design, {});
  for (const double z : {1e3, 1e17, 1e300}) {
    EXPECT_EQ(at(objective, Vector{{0, z}}).value(), z);
    EXPECT_EQ(objective.gradient()[1], 1);
    EXPECT_EQ(at(objective, Vector{{0, -z}}).value(), 0);
    EXPECT_EQ(objective.gradient()[1], 0);
  }
}

TEST(Kernel, SumsAFullBlockOfTwentyEvenClasses) { expectPlain(clouds(513, 1, 20), 20, Vector::Zero(40), 1e-13); }

TEST(Loss, GivesTheSameBitsHoweverItIsSliced) {
  for (const auto& [rows, features, classes] : {std::tuple{70'001, 1, 2}, {5'003, 40, 2}, {777, 300, 3}}) {
    Random random(rows);
    const Vector weights = randomVector((features + 1) * scoreCount(classes), random, 0.1);
    const Problem problem(clouds(rows, features, classes), {});
    expectPlain(problem.data, classes, weights, 1e-13);
    Objective objective(problem.design, {});
    const Evaluation first = evaluation(at(objective, weights));
    for (const Want want : {Want::kGradient, Want::kHessian}) {
      objective.start(weights, want);
      for (Budget slice(1); !objective.advance(slice);) slice = Budget(1);
      EXPECT_EQ(objective.value(), first.loss);
      EXPECT_EQ(distance(objective.gradient(), first.gradient), 0);
    }
  }
}

TEST(Kernel, SumsOuterProductsOfEveryWidth) {
  Random random(4);
  for (int features = 0; features < 24; ++features) {
    const int rows = 1 + random.below(300);
    const Problem problem(clouds(rows, features, 2, features), {});
    Matrix terms = Matrix::Ones(rows, features + 1);
    terms.rightCols(features) = problem.data.x();
    Objective objective(problem.design, {});
    // At zero weights, h(1 − h) is ¼ in every row.
    at(objective, Vector::Zero(features + 1), Want::kHessian);
    const Matrix wanted = terms.transpose().lazyProduct(terms) / (4.0 * rows);
    EXPECT_LE((objective.hessian() - wanted).cwiseAbs().maxCoeff(), 1e-14 * wanted.maxCoeff()) << features;
  }
}

TEST(Kernel, PassesOnAScoreThatIsNotANumber) {
  for (const int classes : {2, 3}) {
    const Problem problem({RowMatrix{{1e100, -1e100}}, {0}}, {.classes = classes});
    Vector weights = Vector::Zero(problem.design.weightCount());
    weights.tail(2).setConstant(1e300);
    Objective objective(problem.design, {});
    EXPECT_TRUE(std::isnan(at(objective, weights).value()));
  }
}

TEST(Objective, DerivativesMatchFiniteDifferences) {
  constexpr double kStep = 1e-5;
  Random random(2);
  for (const int classes : {2, 4}) {
    for (const int features : {1, 2, 5}) {
      const Settings settings{.lambda = 3, .degree = 2, .standardize = features == 2};
      const Problem problem(clouds(301, features, classes), settings);
      const Vector weights = randomVector(problem.design.weightCount(), random, 0.3);
      Objective centre(problem.design, settings);
      Objective above(problem.design, settings);
      Objective below(problem.design, settings);
      at(centre, weights, Want::kHessian);
      for (int j = 0; j < weights.size(); ++j) {
        at(above, weights + kStep * Vector::Unit(weights.size(), j));
        at(below, weights - kStep * Vector::Unit(weights.size(), j));
        EXPECT_NEAR(centre.gradient()[j], (above.value() - below.value()) / (2 * kStep), 1e-8);
        EXPECT_LT(distance(centre.hessian().col(j), (above.gradient() - below.gradient()) / (2 * kStep)), 1e-7);
      }
    }
  }
}

TEST(Cholesky, SolvesWithRepeatedEmptyAndUnscaledColumns) {
  Matrix x = clouds(30, 6, 2).x();
  x.col(1) *= 1e100;
  x.col(2).setZero();
  x.col(4) = x.col(0);
  x.col(5) *= 1e-100;
  const Vector wanted{{1, 2e-100, 0, 3, 0, 4e100}};
  const Matrix square = x.transpose().lazyProduct(x);
  Cholesky solver;
  solver.start(square);
  EXPECT_GT(finishInSlices(solver, 1), 3);
  EXPECT_EQ(solver.rank(), 4);
  const Vector solution = solver.solve(square.lazyProduct(wanted));
  for (int j = 0; j < 6; ++j) EXPECT_NEAR(solution[j], wanted[j], 1e-13 * wanted[j]);
}

}  // namespace
}  // namespace logit::testing

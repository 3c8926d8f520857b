#include <gtest/gtest.h>

#include "core/exact/fit.hpp"
#include "core/exact/nnls.hpp"
#include "core/exact/streaming_qr.hpp"
#include "tests/core/problems.hpp"

namespace logit::testing {
namespace {

TEST(Fit, HasAZeroGradientOverRandomShapesAndPenalties) {
  Random random(1);
  int optima = 0;
  for (int trial = 0; trial < 60; ++trial) {
    Settings settings;
    settings.lambda = trial % 3 == 0 ? 0 : 0.5;
    settings.penalty = trial % 3 == 1 ? Norm::kL1 : Norm::kL2;
    settings.degree = 1 + random.below(3);
    settings.standardize = trial % 2 == 0;
    const int rows = 4 + random.below(trial % 5 == 0 ? 2000 : 80);
    const int features = 1 + random.below(3);
    const Problem problem(clouds(rows, features, 2 + random.below(3), trial), settings);
    Fit fit(problem.design, settings);
    fit.finish();
    if (fit.separation() != Separation::kNone) continue;
    ++optima;
    Objective objective(problem.design, settings);
    at(objective, problem.design.trainedWeights(fit.weights()));
    EXPECT_LT(objective.proximalGradient().cwiseAbs().maxCoeff(), 1e-8) << trial;
    EXPECT_NEAR(objective.value(), fit.loss(), 1e-11) << trial;
  }
  EXPECT_GT(optima, 45);
}

TEST(Fit, GivesTheSameBitsHoweverItIsSliced) {
  Settings sparse;
  sparse.degree = 2;
  sparse.lambda = 100;
  sparse.penalty = Norm::kL1;
  for (const int classes : {2, 4}) {
    for (const Settings& settings : {Settings{}, sparse}) {
      const Problem problem(clouds(3000, 9, classes), settings);
      Fit whole(problem.design, settings);
      Fit sliced(problem.design, settings);
      whole.finish();
      EXPECT_GT(finishInSlices(sliced, 1e4), 50);
      EXPECT_EQ(distance(whole.weights(), sliced.weights()), 0);
    }
  }
}

TEST(StreamingQr, TellsApartColumnsThatTheirProductsCannot) {
  Matrix rows = Matrix::Ones(400, 2);
  for (int i = 0; i < 400; ++i) rows(i, 1) += i % 2 == 0 ? 0x1p-36 : -0x1p-36;
  StreamingQr qr(Vector::Zero(2));
  for (const int first : {0, 100, 200, 300}) qr.add(rows.middleRows(first, 100)).finish();
  EXPECT_NEAR(qr.r()(0, 1), 20, 1e-13);
  EXPECT_NEAR(qr.r()(1, 1) / 0x1p-36, 20, 1e-3);

  Cholesky factor;
  factor.startFromRoot(qr.r());
  factor.finish();
  ASSERT_EQ(factor.rank(), 2);
  EXPECT_NEAR(factor.weakestPivot() / 0x1p-72, 1, 1e-3);
}

TEST(Nnls, FindsTheRayWhenConstraintsContradictEachOther) {
  Nnls search(2, 1e-13);
  EXPECT_FALSE(search.add({0, -1}, Vector::Unit(2, 0)).finish());
  EXPECT_FALSE(search.add({1, -1}, Vector::Unit(2, 1)).finish());
  EXPECT_EQ(distance(search.point(), Vector::Ones(2)), 0);

  const std::optional<Nnls::Ray> ray = search.add({2, -1}, Vector{{-0.6, -0.8}}).finish();
  ASSERT_TRUE(ray);
  EXPECT_LT(distance(ray->multiples, Vector{{0.6, 0.8}}), 1e-15);
}

}  // namespace
}  // namespace logit::testing

// `fit` on data that is hard for doubles, judged in long double.

#include <gtest/gtest.h>

#include <cmath>
#include <initializer_list>

#include "core/data/generators.hpp"
#include "core/exact/fit.hpp"
#include "tests/core/problems.hpp"

namespace logit::testing {
namespace {

using Wide = long double;
using WideMatrix = Eigen::Matrix<Wide, Eigen::Dynamic, Eigen::Dynamic>;

/**
 * The largest slope at the reported weights, as a multiple of what is allowed: 1e-8 of the parts that it sums, and a
 * hundred times what rounding the weights must cost. The design must not be standardised.
 */
double excessSlope(const Design& design, const Settings& settings, const Vector& weights) {
  const int terms = design.termCount();
  const int classes = design.classCount();
  const int scores = scoreCount(classes);
  WideMatrix theta = WideMatrix::Zero(terms, classes);
  theta.rightCols(scores) = weights.reshaped(terms, scores).cast<Wide>();
  WideMatrix slopes = WideMatrix::Zero(terms, classes);
  WideMatrix allowed = WideMatrix::Constant(terms, 1, 1e-300);

  for (int row = 0; row < design.training().count(); ++row) {
    WideMatrix x = WideMatrix::Ones(terms, 1);
    for (int j = 1; j < terms; ++j) x(j) = design.training().terms(row)[j - 1];
    const WideMatrix z = theta.transpose().lazyProduct(x);
    const WideMatrix blur = 1.1e-16L * theta.cwiseAbs().transpose().lazyProduct(x.cwiseAbs());
    WideMatrix p = (z.array() - z.maxCoeff()).exp();
    p /= p.sum();
    const int label = design.training().label(row);
    for (int k = 0; k < classes; ++k) {
      Wide share = 0;
      for (int l = 0; l < k; ++l) share += 200 * p(k) * p(l) * (blur(k) + blur(l));
      if (k != label) {
        slopes.col(k) += p(k) * x;
        slopes.col(label) -= p(k) * x;
        share += 1e-8L * p(k);
      }
      allowed += share * x.cwiseAbs();
    }
  }

  Wide worst = 0;
  for (int k = classes - scores; k < classes; ++k) {
    for (int j = 0; j < terms; ++j) {
      const Wide weight = theta(j, k);
      // An aliased term has no slope of its own to answer for.
      if (settings.lambda == 0 && weight == 0) continue;
      const Wide lambda = j == 0 ? 0 : settings.lambda;
      const bool l1 = settings.penalty == Norm::kL1;
      const Wide pull = l1 ? std::copysign(lambda, weight) : lambda * weight;
      const Wide slope = l1 && weight == 0 ? std::abs(slopes(j, k)) - lambda : std::abs(slopes(j, k) + pull);
      worst = std::max(worst, slope / (allowed(j) + 1e-8L * std::abs(pull)));
    }
  }
  return static_cast<double>(worst);
}

template <typename Value>
Value oneOf(Random& random, std::initializer_list<Value> values) {
  return values.begin()[random.below(static_cast<int>(values.size()))];
}

/** Clouds whose columns are shifted, made nearly collinear and scaled, so that terms reach from 1e-150 to 1e150. */
Dataset awkward(Random& random, int classes, int degree) {
  const int features = 1 + random.below(degree > 3 || classes > 4 ? 2 : 4);
  const Dataset plain = clouds(classes + oneOf(random, {1, 8, 40, 200}), features, classes, random.below(1000));
  RowMatrix x = plain.x();
  Labels y = plain.y();
  if (random.below(5) == 0) std::replace(y.begin() + classes, y.end(), 1, 0);
  if (features > 1 && random.below(3) == 0) x.col(1) = x.col(0) + oneOf(random, {0.0, 1e-3, 1e-8}) * x.col(1);
  if (random.below(4) == 0) x.col(0).array() += std::pow(10, 8 / degree);
  const double span = oneOf(random, {0.0, 10.0, 150.0}) / degree;
  for (int j = 0; j < features; ++j) x.col(j) *= std::pow(10, span * (2 * random.uniform() - 1));
  return {x, y};
}

Fit& finished(Fit& fit) {
  fit.finish();
  return fit;
}

double leastLoss(const Dataset& data, const Settings& settings, Separation expected) {
  const Problem problem(data, settings);
  Fit fit(problem.design, settings);
  EXPECT_EQ(finished(fit).separation(), expected);
  return fit.loss();
}

TEST(FitPrecision, HasAZeroGradientOnAwkwardColumns) {
  int optima = 0;
  int refusals = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const int classes = oneOf(random, {2, 2, 2, 3, 5, 20});
    Settings settings;
    settings.degree = classes > 3 ? 1 : oneOf(random, {1, 1, 2, 3, 6});
    settings.lambda = oneOf(random, {0.0, 1e-12, 1e-3, 1.0, 1e12});
    settings.penalty = oneOf(random, {Norm::kL1, Norm::kL2});
    const Problem problem(awkward(random, classes, settings.degree), settings);
    Fit fit(problem.design, settings);
    if (refusalOf([&] { fit.finish(); }) != "none") {
      ++refusals;
    } else if (fit.separation() == Separation::kNone) {
      ++optima;
      EXPECT_LT(excessSlope(problem.design, settings, fit.weights()), 1) << "seed " << seed;
    }
  }
  EXPECT_GT(optima, 240);
  EXPECT_LT(refusals, 3);
}

TEST(FitPrecision, SolvesTheGeneratedDataAtRawDegreeTen) {
  // Ten rows leave most terms to the penalty alone. The badly scaled terms differ in size by 1e30.
  for (const Shape shape : {Shape::kOutlier, Shape::kBadlyScaled, Shape::kSpiral}) {
    for (const int size : {10, 30, 200}) {
      Generator generator({shape, size, 0.5, 1});
      generator.finish();
      Settings settings;
      settings.degree = 10;
      const Problem problem({Eigen::Map<const RowMatrix>(generator.x().data(), size, 2), generator.y()}, settings);
      for (const Norm penalty : {Norm::kL1, Norm::kL2}) {
        for (const double lambda : {0.01, 10.0}) {
          settings.penalty = penalty;
          settings.lambda = lambda;
          Fit fit(problem.design, settings);
          EXPECT_LT(excessSlope(problem.design, settings, finished(fit).weights()), 1)
              << static_cast<int>(shape) << ", " << size << " rows, λ " << lambda;
        }
      }
    }
  }
}

TEST(FitPrecision, TheJudgeNoticesAWeightThatIsSlightlyWrong) {
  Settings settings;
  settings.lambda = 1;
  const Problem problem(clouds(100, 2, 3), settings);
  Fit fit(problem.design, settings);
  Vector weights = finished(fit).weights();
  EXPECT_LT(excessSlope(problem.design, settings, weights), 1e-3);
  weights[4] += 1e-6;
  EXPECT_GT(excessSlope(problem.design, settings, weights), 1);
}

TEST(FitPrecision, TwoGroupsOfClassesThatLieApartKeepTheirOwnLosses) {
  // Each group is a chain of classes along a line, in which only neighbours overlap.
  for (int seed = 0; seed < 12; ++seed) {
    Random random(seed);
    constexpr int kClasses = 5;
    constexpr int kRows = 400;
    RowMatrix x(2 * kRows, 1);
    Labels y(2 * kRows);
    for (int i = 0; i < kRows; ++i) {
      y[i] = i % kClasses;
      y[kRows + i] = kClasses + y[i];
      x(i) = 2 * y[i] + random.normal();
      x(kRows + i) = x(i) + 40;
    }
    Settings settings;
    settings.degree = 2 + seed % 2;
    const double alone = leastLoss({x.topRows(kRows), {y.begin(), y.begin() + kRows}}, settings, Separation::kNone);
    EXPECT_NEAR(leastLoss({x, y}, settings, Separation::kQuasi), alone, 1e-8) << "seed " << seed;
  }
}

TEST(FitPrecision, FindsQuasiSeparationBehindNearlyDependentTies) {
  // SciPy's linear programme finds a separating direction for each of these.
  for (const int seed : {394, 414, 448, 480, 575}) {
    Random random(977 * seed + 1);
    const int classes = oneOf(random, {3, 3, 4, 5, 7, 10, 20});
    const int features = 1 + random.below(3);
    const int rows = oneOf(random, {60, 150, 300, 600});
    Settings settings;
    settings.degree = 1 + random.below(4);
    while (Terms::countFor(features, settings.degree) * classes > 110) --settings.degree;
    const double spread = oneOf(random, {2.0, 4.0, 10.0}) / features;
    const Matrix centres = randomVector(classes * features, random, spread).reshaped(classes, features);
    const bool rounded = random.below(3) == 0;
    RowMatrix x(rows, features);
    Labels y(rows);
    for (int i = 0; i < rows; ++i) {
      y[i] = i % classes;
      x.row(i) = centres.row(y[i]) + randomVector(features, random).transpose();
    }
    if (rounded) x = (4 * x.array()).round() / 4;
    EXPECT_LT(leastLoss({x, y}, settings, Separation::kQuasi), std::log(classes)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace logit::testing

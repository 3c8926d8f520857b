#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <vector>

#include "tests/core/problems.hpp"

namespace logit::testing {
namespace {

Vector column(const Rows& rows, int term) {
  Vector values(rows.count());
  for (int i = 0; i < rows.count(); ++i) values[i] = rows.terms(i)[term - 1];
  return values;
}

TEST(Terms, ComeInScikitLearnsOrder) {
  const Terms terms(2, {.degree = 3});
  const std::array<double, 2> features{2, 3};
  Rows rows(1, terms.count());
  terms.expand(features.data(), rows.place(0, 0), 0);
  std::vector<double> values(rows.width());
  for (int j = 0; j < rows.width(); ++j) values[j] = rows.terms(0)[j];
  EXPECT_EQ(values, (std::vector<double>{2, 3, 4, 6, 9, 8, 12, 18, 27}));
  EXPECT_EQ(terms.factors(7), (Product{{0}, {0}, {1}}));
  EXPECT_EQ(Terms(3, {.degree = 10}).count(), 286);
}

TEST(Design, StandardisesByTheTrainingRowsAtAnyScale) {
  for (const double scale : {1e-150, 1.0, 1e149}) {
    const Dataset base = clouds(700, 2, 2);
    const Problem problem({base.x() * scale, base.y()}, {.standardize = true, .testFraction = 0.3});
    const Vector values = column(problem.design.training(), 2);
    EXPECT_NEAR(values.mean(), 0, 1e-14);
    EXPECT_NEAR(values.squaredNorm() / 490, 1, 1e-14);
    EXPECT_GT(std::abs(column(problem.design.test(), 2).mean()), 1e-3);
  }
}

TEST(Design, StandardisedWeightsGiveTheSameScores) {
  const Dataset base = clouds(50, 3, 3);
  RowMatrix x = base.x();
  x.col(1).setConstant(0.3);
  x(7, 1) = 0.1 + 0.2;
  const Problem raw({x, base.y()});
  const Problem scaled({x, base.y()}, {.standardize = true});
  Random random(1);
  const Vector weights = randomVector(12, random);
  const Vector trained = scaled.design.trainedWeights(weights);
  const Vector back = scaled.design.scaling().toDataUnits(trained);
  Objective plain(raw.design, {});
  Objective standardized(scaled.design, {});
  EXPECT_NEAR(at(standardized, trained).value(), at(plain, weights).value(), 1e-14);
  EXPECT_NEAR(at(plain, back).value(), standardized.value(), 1e-14);
  EXPECT_EQ(back[2], 0) << "a constant term has no weight";
}

TEST(Design, SplitsEachClassByItsShareAndKeepsARowOfIt) {
  Labels y(111, 0);
  std::fill_n(y.begin(), 10, 1);
  y[50] = 2;
  const Dataset data(RowMatrix::Zero(111, 1), y);
  const Problem problem(data, {.testFraction = 0.7});
  EXPECT_EQ(problem.design.classCounts(), (ClassCounts{30, 3, 1}));
  EXPECT_EQ(problem.design.heldOut(), Problem(data, {.testFraction = 0.7}).design.heldOut());
  EXPECT_NE(problem.design.heldOut(), Problem(data, {.testFraction = 0.7, .splitSeed = 1}).design.heldOut());
}

TEST(Design, IsTheSameHoweverItIsSliced) {
  const Settings settings{.degree = 3, .standardize = true, .testFraction = 0.2};
  const Problem whole(clouds(1500, 2, 3), settings);
  Design sliced(whole.data, settings);
  EXPECT_GT(finishInSlices(sliced, 1), 15);
  EXPECT_TRUE(column(sliced.training(), 9) == column(whole.design.training(), 9));
  EXPECT_TRUE(column(sliced.test(), 9) == column(whole.design.test(), 9));
}

TEST(Refusals, NameWhatIsWrongWithTheData) {
  const auto code = [](const RowMatrix& x, const Labels& y, const Settings& settings = {}) {
    return refusalOf([&] { const Problem problem({x, y}, settings); });
  };
  EXPECT_EQ(code(RowMatrix{{1.0}}, {19}), "none");
  EXPECT_EQ(code(RowMatrix{{1.0}}, {20}), "badLabel");
  EXPECT_EQ(code(RowMatrix{{1.0}}, {2}, {.classes = 2}), "badLabel");
  EXPECT_EQ(code(RowMatrix{{1.0}}, {0, 1}), "labelCount");
  EXPECT_EQ(code(RowMatrix{{std::nan("")}}, {0}), "badFeature");
  EXPECT_EQ(code(RowMatrix(0, 2), {}), "noRows");
  EXPECT_EQ(code(RowMatrix{{1e150}}, {0}, {.degree = 3}), "termOverflow");
  EXPECT_EQ(code(RowMatrix::Zero(1, 4), {0}, {.degree = 10}), "tooManyWeights");
  EXPECT_EQ(refusalOf([] { const Dataset data(kMaxRows + 1, 1); }), "tooManyRows");
  EXPECT_EQ(refusalOf([] { const Dataset data(kMaxRows, 50); }), "tooManyCells");
}

TEST(Terms, TakeEveryCombinationOfCategoriesAndThenTheDegree) {
  const ColumnFactor colour{.first = 0, .width = 2};
  const ColumnFactor size{.first = 2, .width = 2};
  const Terms crossed(4, {.terms = {{{colour, size}}}});
  ASSERT_EQ(crossed.count(), 5);
  EXPECT_EQ(crossed.factors(2), (Product{{1}, {2}}));
  EXPECT_EQ(crossed.factors(3), (Product{{0}, {3}}));

  const Factor root{3, Function::kSqrt};
  const Terms squared(4, {.terms = {{{{3, 1, Function::kSqrt}}, {{0}}}}, .degree = 2});
  ASSERT_EQ(squared.count(), 6);
  EXPECT_EQ(squared.factors(4), (Product{root, {0}}));
}

TEST(Design, HoldsOutTheRowsThatTheDataChose) {
  Dataset data = clouds(5, 1, 2);
  data.holdOut({0, 1, 0, 1, 1});
  const Problem problem(data, {.testFraction = 0.5});
  EXPECT_EQ(problem.design.heldOut(), data.test());
  EXPECT_EQ(problem.design.classCounts(), (ClassCounts{2, 0}));
  data.holdOut(Labels(5, 1));
  EXPECT_EQ(refusalOf([&] { const Problem none(data); }), "noTrainingRows");
}

}  // namespace
}  // namespace logit::testing

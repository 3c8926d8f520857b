#include "core/analysis/comparison.hpp"

#include <gtest/gtest.h>

#include "tests/core/problems.hpp"

namespace logit::testing {
namespace {

TEST(ChiSquared, HasTheTabledFivePercentPoints) {
  EXPECT_NEAR(chiSquaredTail(3.841458820694124, 1), 0.05, 1e-14);
  EXPECT_NEAR(chiSquaredTail(7.814727903251179, 3), 0.05, 1e-14);
  EXPECT_NEAR(chiSquaredTail(18.307038053275146, 10), 0.05, 1e-14);
  EXPECT_NEAR(chiSquaredTail(1074.679448803441, 1000), 0.05, 1e-11);
  EXPECT_NEAR(chiSquaredTail(1000, 2) / std::exp(-500), 1, 1e-13);
}

TEST(TermTests, AreTheSameWhereverTheyPause) {
  const Settings settings{.terms = {{{{0}}, {{1}, {2}}}}};
  const Problem problem(clouds(600, 3, 3), settings);
  Fit fit(problem.design, settings);
  fit.finish();
  TermTests whole(problem.design, fit, settings);
  TermTests sliced(problem.design, fit, settings);
  whole.finish();
  EXPECT_GT(finishInSlices(sliced, 1), 10);
  ASSERT_EQ(sliced.results().size(), 2U);
  EXPECT_EQ(sliced.results()[0].df, 2);
  EXPECT_EQ(sliced.results()[0].deviance, whole.results()[0].deviance);
}

}  // namespace
}  // namespace logit::testing

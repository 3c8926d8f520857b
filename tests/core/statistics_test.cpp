#include <gtest/gtest.h>

#include "core/analysis/cross_validation.hpp"
#include "core/exact/firth.hpp"
#include "tests/core/problems.hpp"

namespace logit::testing {
namespace {

TEST(Firth, IsTheSameWhereverItPauses) {
  const Problem problem(clouds(300, 3, 2));
  Firth whole(problem.design);
  Firth sliced(problem.design);
  whole.finish();
  EXPECT_GT(finishInSlices(sliced, 1), 10);
  EXPECT_EQ(distance(sliced.weights(), whole.weights()), 0);
}

TEST(CrossValidation, ReportsWholeFoldsWheneverItPauses) {
  const Problem problem(clouds(300, 3, 3));
  const std::vector<int> folds = dealFolds(problem.design, 4, {});
  const Vector lambdas{{1, 0, 10}};
  CrossValidation whole(problem.design, {}, folds, lambdas);
  CrossValidation sliced(problem.design, {}, folds, lambdas);
  whole.finish();

  std::vector<Vector> seen;
  for (bool done = false; !done;) {
    Budget budget(1);
    done = sliced.advance(budget);
    if (sliced.foldsDone() > std::ssize(seen)) seen.push_back(sliced.loss());
    if (!seen.empty()) {
      ASSERT_EQ(distance(sliced.loss(), seen.back()), 0);
    }
  }
  EXPECT_EQ(seen.size(), 4U);
  EXPECT_EQ(distance(sliced.loss(), whole.loss()), 0);
}

}  // namespace
}  // namespace logit::testing

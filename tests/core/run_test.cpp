#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/run/replay.hpp"
#include "tests/core/problems.hpp"

namespace logit::testing {
namespace {

/** Every optimiser, with batches of one row, of a few, and of more than a block. */
std::vector<Settings> everyOptimizer(const Settings& base) {
  std::vector<Settings> list;
  for (const Method method : {Method::kBatch, Method::kMomentum, Method::kAdam, Method::kNewton}) {
    list.push_back(base);
    list.back().optimizer = method;
  }
  for (const int size : {1, 7, 300}) {
    list.push_back(base);
    list.back().optimizer = Method::kStochastic;
    list.back().batchSize = size;
  }
  return list;
}

Status statusOf(const Dataset& data, const Settings& settings) {
  const Problem problem(data, settings);
  logit::Run run(problem.design, settings);
  run.finish();
  return run.status();
}

TEST(Descent, IsAscentOnTheSummedLikelihoodWithMTimesAlpha) {
  const Problem problem(clouds(40, 2, 2));
  Vector theta = Vector::Zero(3);
  for (int t = 0; t < 100; ++t) {
    Vector climb = Vector::Zero(3);
    for (int i = 0; i < 40; ++i) {
      const Vector x{{1, problem.data.row(i)[0], problem.data.row(i)[1]}};
      climb += (problem.data.y()[i] - 1 / (1 + std::exp(-theta.dot(x)))) * x;
    }
    theta += 0.01 * climb;
  }
  logit::Run mean(problem.design, {.alpha = 0.4, .iterations = 100});
  logit::Run sum(problem.design, {.alpha = 0.01, .iterations = 100, .reduction = Reduction::kSum});
  mean.finish();
  sum.finish();
  EXPECT_LT(distance(mean.weights(), theta), 1e-14);
  EXPECT_LT(distance(sum.weights(), theta), 1e-14);
  EXPECT_NEAR(sum.losses().back(), 40 * mean.losses().back(), 1e-13);
}

TEST(Descent, GivesTheSameBitsHoweverItIsSliced) {
  for (const int classes : {2, 3}) {
    const Settings base{.iterations = 40, .lambda = 1, .standardize = true, .testFraction = 0.4};
    const Problem problem(clouds(700, 3, classes), base);
    for (const Settings& settings : everyOptimizer(base)) {
      logit::Run whole(problem.design, settings);
      logit::Run sliced(problem.design, settings);
      whole.finish();
      EXPECT_GT(finishInSlices(sliced, 1), 40);
      EXPECT_EQ(sliced.losses(), whole.losses());
      EXPECT_EQ(sliced.testLosses(), whole.testLosses());
      EXPECT_EQ(sliced.path().weights, whole.path().weights);
    }
  }
}

TEST(Replay, ReachesAnyIterationExactly) {
  for (const int classes : {2, 3}) {
    const Problem problem(clouds(310, 1, classes));
    for (const Settings& settings : everyOptimizer({.iterations = 2500, .lambda = 1})) {
      logit::Run run(problem.design, settings);
      run.finish();
      const Path path = run.path();
      const int size = problem.design.weightCount();
      for (std::size_t entry = 0; entry < path.iterations.size(); entry += 41) {
        Replay replay(run, path.iterations[entry]);
        replay.finish();
        EXPECT_TRUE(replay.weights() == Vector::Map(&path.weights[entry * size], size)) << path.iterations[entry];
      }
    }
  }
}

TEST(Replay, ShowsAStepWhoseIngredientsAddUp) {
  for (const int classes : {2, 3}) {
    const Problem problem(clouds(310, 2, classes));
    for (Settings settings :
         everyOptimizer({.alpha = 1e-3, .iterations = 9, .reduction = Reduction::kSum, .lambda = 5})) {
      const bool sampled = settings.optimizer == Method::kStochastic;
      if (sampled) settings.penalty = Norm::kL1;
      logit::Run run(problem.design, settings);
      run.finish();
      for (const int iteration : {1, 8}) {
        Replay replay(run, iteration);
        replay.finish();
        replay.stepOn();
        replay.finish();
        const Step step = replay.step();
        Vector after = step.before - step.length * step.direction;
        for (int j = 0; j < after.size(); ++j) {
          if (j % 3 != 0) after[j] -= std::clamp(after[j], -step.shrinkage, step.shrinkage);
        }
        EXPECT_LT(distance(after, step.after), 1e-14);
        EXPECT_EQ(step.rows.empty(), !sampled);
        EXPECT_TRUE(iteration != 8 || step.after == run.weights());
      }
    }
  }
}

TEST(Stochastic, VisitsEveryRowOnceAnEpochInANewOrder) {
  const Problem problem(clouds(10, 1, 2));
  logit::Run run(problem.design, {.iterations = 0, .optimizer = Method::kStochastic, .batchSize = 4});
  run.finish();
  Replay replay(run, 0);
  std::vector<std::vector<int>> epochs(2);
  for (int t = 0; t < 6; ++t) {
    replay.stepOn();
    replay.finish();
    for (const int row : replay.step().rows) epochs[t / 3].push_back(row);
  }
  EXPECT_NE(epochs[0], epochs[1]);
  for (auto& order : epochs) {
    std::sort(order.begin(), order.end());
    EXPECT_EQ(order, (std::vector<int>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
  }
}

TEST(History, StaysBoundedOverAMillionIterations) {
  const State start{0, Vector::Zero(1000), Vector::Zero(2000)};
  History history(start, kMaxIterations, 1e9);
  for (State state = start; (state.iteration = history.nextStop()) <= kMaxIterations;) history.note(state);
  EXPECT_LT(history.bytes(), 80e6);
}

TEST(Status, AHealthyRunIsNeverUnstable) {
  for (const int iterations : {1, 3, 10, 25, 40, 70, 150, 400}) {
    for (const double alpha : {0.01, 0.1, 0.5}) {
      for (const Settings& settings : everyOptimizer({.alpha = alpha, .iterations = iterations})) {
        EXPECT_NE(statusOf(clouds(90, 2, 2, iterations), settings), Status::kUnstable)
            << static_cast<int>(settings.optimizer) << " " << alpha << " " << iterations;
      }
    }
  }
}

TEST(Status, TellsTheFourEndingsApart) {
  const Dataset data = clouds(90, 2, 2);
  EXPECT_EQ(statusOf(data, {.alpha = 1e-3}), Status::kDescending);
  EXPECT_EQ(statusOf(data, {.alpha = 2}), Status::kConverged);
  EXPECT_EQ(statusOf(data, {.alpha = 2, .lambda = 3, .penalty = Norm::kL1}), Status::kConverged);
  EXPECT_EQ(statusOf(data, {.alpha = 1e3, .lambda = 90}), Status::kOverflowed);
  for (const Settings& settings : everyOptimizer({.alpha = 1e3})) {
    EXPECT_EQ(statusOf(data, settings), settings.optimizer == Method::kNewton ? Status::kConverged : Status::kUnstable);
  }
}

TEST(Status, IsNotFooledByTheSmallGradientOfASmallFeature) {
  const Dataset data = clouds(90, 2, 2);
  for (const double scale : {1e-7, 1e-100, 1e-200}) {
    const Dataset small(scale * data.x(), data.y());
    EXPECT_EQ(statusOf(small, {.alpha = 2}), Status::kDescending) << scale;
    EXPECT_EQ(statusOf(small, {.alpha = 2, .standardize = true}), Status::kConverged) << scale;
  }
}

TEST(Status, SeesWeightsLeapBetweenTwoPlacesOfEqualLoss) {
  const Dataset mirrored(RowMatrix::Ones(2, 1), {0, 1});
  for (const auto& [method, alpha] : {std::pair{Method::kBatch, 6.0}, {Method::kMomentum, 12.0}}) {
    EXPECT_EQ(statusOf(mirrored, {.alpha = alpha, .initial = Initial::kOnes, .optimizer = method}), Status::kUnstable);
  }
}

TEST(Status, ForgivesAnOvershootThatIsOver) {
  const Dataset separable(RowMatrix{{1.0}, {2.0}, {3.0}, {4.0}}, {0, 0, 1, 1});
  const Problem problem(separable);
  logit::Run run(problem.design, {.alpha = 5});
  run.finish();
  EXPECT_GT(*std::max_element(run.losses().begin(), run.losses().end()), run.losses()[0]);
  EXPECT_EQ(run.status(), Status::kDescending);
}

}  // namespace
}  // namespace logit::testing

#include "core/support/task.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <stdexcept>

namespace logit {
namespace {

/** 1 + 2 + … + n, at a unit of work each. */
Task<int> sumTo(int n) {
  int sum = 0;
  for (int i = 1; i <= n; ++i) {
    sum += i;
    co_await Spend(1);
  }
  co_return sum;
}

class SumOfSums : public TaskJob {
 public:
  int total = 0;

 private:
  Task<> run() override {
    for (int n = 1; n <= 4; ++n) total += co_await sumTo(n);
  }
};

int pauses(Job& job, double slice) {
  int count = 0;
  for (Budget budget(slice); !job.advance(budget); budget = Budget(slice)) ++count;
  return count;
}

Task<int> refuse() {
  co_await Spend(1);
  throw std::runtime_error("refused");
}

TEST(Task, PausesWhenItsBudgetIsSpentAndGivesTheSameResult) {
  for (const int slice : {1, 3, 100}) {
    SumOfSums job;
    EXPECT_EQ(pauses(job, slice), 10 / slice);
    EXPECT_EQ(pauses(job, slice), 0);
    EXPECT_EQ(job.total, 1 + 3 + 6 + 10);
  }
}

TEST(Task, AwaitsAJobWithinItsOwnBudget) {
  struct Outer : TaskJob {
    Task<> run() override {
      co_await inner;
      seen = inner.total;
    }
    SumOfSums inner;
    int seen = 0;
  } job;
  EXPECT_EQ(pauses(job, 2), 5);
  EXPECT_EQ(job.seen, 20);
}

TEST(Task, PassesAnExceptionUpToEveryCaller) {
  const auto pass = []() -> Task<int> { co_return co_await refuse(); };
  Task<int> task = pass();
  Budget budget(1);
  EXPECT_FALSE(task.advance(budget));
  EXPECT_THROW(task.finish(), std::runtime_error);
  EXPECT_THROW(task.finish(), std::runtime_error);

  const auto recover = []() -> Task<int> {
    try {
      co_await refuse();
    } catch (const std::runtime_error&) {
      co_return -1;
    }
    co_return 0;
  };
  EXPECT_EQ(recover().finish(), -1);
}

Task<> hold(const std::shared_ptr<int>& shared, int depth) {
  const auto held = std::make_unique<std::shared_ptr<int>>(shared);
  if (depth > 1) co_await hold(shared, depth - 1);
  co_await Spend(1);
}

TEST(Task, FreesItsLocalsWhenDestroyedWhilePaused) {
  const auto shared = std::make_shared<int>();
  {
    Task<> task = hold(shared, 3);
    Budget budget(1);
    EXPECT_FALSE(task.advance(budget));
    EXPECT_EQ(shared.use_count(), 4);
  }
  EXPECT_EQ(shared.use_count(), 1);
}

TEST(Task, AwaitsAMillionTasksOnAFlatStack) {
  const auto many = []() -> Task<int> {
    int total = 0;
    for (int i = 0; i < 1'000'000; ++i) total += co_await sumTo(1);
    co_return total;
  };
  EXPECT_EQ(many().finish(), 1'000'000);
}

}  // namespace
}  // namespace logit

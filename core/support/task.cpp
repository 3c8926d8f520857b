#include "core/support/task.hpp"

namespace logit {
namespace detail {

/** Awaiting this gives the budget of the present slice, which is gone after the next pause. */
struct PresentBudget {
  [[nodiscard]] bool await_ready() const { return false; }
  template <typename Caller>
  bool await_suspend(coroutines::coroutine_handle<Caller> caller) {
    budget = caller.promise().budget;
    return false;
  }
  [[nodiscard]] Budget& await_resume() const { return *budget; }

  Budget* budget = nullptr;
};

}  // namespace detail

void detail::Call::resume(Budget& slice) {
  Call* call = this;
  while (call->callee && !call->callee->handle.done()) call = call->callee;
  call->callee = nullptr;
  call->budget = &slice;
  call->handle.resume();
}

Task<> until(std::function<bool(Budget&)> advance) {
  for (;;) {
    Budget& budget = co_await detail::PresentBudget();
    if (advance(budget)) co_return;
    co_await Spend(0);
  }
}

Task<> operator co_await(Job& job) {
  return until([&job](Budget& budget) { return job.advance(budget); });
}

bool TaskJob::advance(Budget& budget) {
  if (!task_) task_.emplace(run());
  return task_->advance(budget);
}

}  // namespace logit

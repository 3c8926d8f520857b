#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <utility>

#include "core/support/job.hpp"

// Debian 12's Emscripten has coroutines under their earlier name.
#if __has_include(<coroutine>)
#include <coroutine>
namespace coroutines = std;
#else
#include <experimental/coroutine>
#pragma clang diagnostic ignored "-Wdeprecated-experimental-coroutine"
namespace coroutines = std::experimental;
#endif

// GCC takes a lambda in a coroutine's frame for a clash between files, whenever sources are compiled as one.
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wsubobject-linkage"
#endif

namespace logit {
namespace detail {

/** One call in a chain of tasks, each of which awaits the next. */
struct Call {
  coroutines::suspend_always initial_suspend() noexcept { return {}; }
  coroutines::suspend_always final_suspend() noexcept { return {}; }
  void unhandled_exception() { error = std::current_exception(); }

  /** Runs the innermost call until it pauses, returns or awaits another. A loop resumes them, so no stack grows. */
  void resume(Budget& slice);

  coroutines::coroutine_handle<> handle;
  Call* callee = nullptr;
  Budget* budget = nullptr;
  std::exception_ptr error;
};

template <typename T>
struct Returning : Call {
  void return_value(T value) { result.emplace(std::move(value)); }
  T take() { return std::move(*result); }

  std::optional<T> result;
};

template <>
struct Returning<void> : Call {
  void return_void() {}
  void take() {}
};

}  // namespace detail

/**
 * A function that can pause when its budget is spent, so that a long computation is written as plain loops and calls.
 *
 *     Task<double> total(const Rows& rows) {
 *       double sum = 0;
 *       for (int i = 0; i < rows.count(); ++i) {
 *         sum += costOf(rows, i);
 *         co_await Spend(rows.termCount());  // may pause here
 *       }
 *       co_return sum;
 *     }
 *
 *     class Mean : public TaskJob {
 *       Task<> run() override {
 *         co_await design_;                                       // any Job, to its end
 *         const double sum = co_await total(design_.training());  // another task, whose exceptions pass up
 *         mean_ = sum / design_.training().count();
 *       }
 *     };
 *
 * A task starts when it is awaited, so await it where it is called: its reference parameters are then still alive.
 * Name a result before testing it: GCC 12 miscompiles `if (co_await …)`.
 * Destroying a paused task destroys its local variables, and those of the tasks that it awaits.
 */
template <typename T = void>
class [[nodiscard]] Task {
 public:
  struct promise_type : detail::Returning<T> {
    Task get_return_object() {
      this->handle = coroutines::coroutine_handle<promise_type>::from_promise(*this);
      return Task(this);
    }
  };

  Task(Task&& other) noexcept : call_(std::exchange(other.call_, nullptr)) {}
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (call_) call_->handle.destroy();
  }

  /** As `Job::advance`. A task that has thrown throws again each time, so that every caller gets the refusal. */
  bool advance(Budget& budget) {
    while (!call_->handle.done() && !budget.spent()) call_->resume(budget);
    if (call_->error) std::rethrow_exception(call_->error);
    return call_->handle.done();
  }

  /** Runs to the end with no pause. */
  T finish() {
    Budget unlimited;
    advance(unlimited);
    return call_->take();
  }

  [[nodiscard]] bool await_ready() const { return false; }
  template <typename Caller>
  void await_suspend(coroutines::coroutine_handle<Caller> caller) {
    caller.promise().callee = call_;
  }
  T await_resume() { return finish(); }

 private:
  explicit Task(promise_type* call) : call_(call) {}

  promise_type* call_;
};

/** `co_await Spend(work)` counts work against the budget, and pauses if none is left. */
class [[nodiscard]] Spend {
 public:
  explicit Spend(double work) : work_(work) {}

  [[nodiscard]] bool await_ready() const { return false; }
  template <typename Caller>
  [[nodiscard]] bool await_suspend(coroutines::coroutine_handle<Caller> caller) const {
    caller.promise().budget->spend(work_);
    return caller.promise().budget->spent();
  }
  void await_resume() const {}

 private:
  double work_;
};

/** Calls `advance` with the budget of the moment until it returns true, pausing whenever that is spent. */
Task<> until(std::function<bool(Budget&)> advance);

/** `co_await job` runs a job to its end. */
Task<> operator co_await(Job& job);

/** A job that is written as one task. `run` starts at the first `advance`, and leaves its results in members. */
class TaskJob : public Job {
 public:
  bool advance(Budget& budget) final;

 private:
  virtual Task<> run() = 0;

  std::optional<Task<>> task_;
};

}  // namespace logit

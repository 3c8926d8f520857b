#pragma once

#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "core/support/job.hpp"

namespace logit {

/**
 * A job of many stages, written as short steps so that it can pause between any two.
 *
 * Steps that a step schedules run straight after it, in the order given, before anything scheduled earlier. So
 * `a.solve(); b.solve(); agenda.then(c);` reads as three calls in a row, however many steps a and b turn out to need.
 */
class Agenda : public Job {
 public:
  bool advance(Budget& budget) override;

  /** Runs `step`, and all that it schedules, again and again until it returns false. */
  template <typename Function>
  void repeat(Function step) {
    add(new StepOf([step = std::move(step)](int) mutable { return step(); }), kMaxCalls, kWorkPerStep);
  }

  /** Calls a method once. */
  template <typename Owner>
  void then(Owner* owner, void (Owner::*method)()) {
    forEach(1, kWorkPerStep, [owner, method](int) { (owner->*method)(); });
  }

  /** Calls `body(i)` for i = 0 … count − 1, at `work` units each. */
  template <typename Function>
  void forEach(int count, double work, Function body) {
    add(new StepOf([body = std::move(body)](int i) mutable { return body(i), true; }), count, work);
  }

  /** Runs another job to its end. */
  void await(Job& job);

  /** What the running step may spend. */
  Budget& budget() { return *budget_; }

 private:
  static constexpr double kWorkPerStep = 1000;
  static constexpr int kMaxCalls = std::numeric_limits<int>::max();

  /** What `std::function` would be, without the code that copies one, which is 1% of the WebAssembly. */
  struct Step {
    virtual ~Step() = default;
    /** Whether to go on. */
    virtual bool call(int index) = 0;

    int next = 0;
    int count = 0;
    double work = 0;
  };

  template <typename Function>
  struct StepOf : Step {
    explicit StepOf(Function function) : function(std::move(function)) {}
    bool call(int index) override { return function(index); }

    Function function;
  };

  /** Takes ownership of the step. */
  void add(Step* step, int count, double work);

  /** The next step is last. */
  std::vector<std::unique_ptr<Step>> waiting_;
  std::vector<std::unique_ptr<Step>> added_;
  Budget* budget_ = nullptr;
};

}  // namespace logit

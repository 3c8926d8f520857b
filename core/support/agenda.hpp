#pragma once

#include <functional>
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
  void repeat(std::function<bool()> step);

  /** Calls a method once. */
  template <typename Owner>
  void then(Owner* owner, void (Owner::*method)()) {
    repeat([owner, method] {
      (owner->*method)();
      return false;
    });
  }

  /** Calls `body(i)` for i = 0 … count − 1, at `work` units each. */
  void forEach(int count, double work, std::function<void(int)> body);

  /** Runs another job to its end. */
  void await(Job& job);

  /** What the running step may spend. */
  Budget& budget() { return *budget_; }

 private:
  /** The next step is last. */
  std::vector<std::function<bool()>> waiting_;
  std::vector<std::function<bool()>> added_;
  Budget* budget_ = nullptr;
};

}  // namespace logit

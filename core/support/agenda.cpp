#include "core/support/agenda.hpp"

#include <utility>

namespace logit {

bool Agenda::advance(Budget& budget) {
  budget_ = &budget;
  for (;;) {
    for (; !added_.empty(); added_.pop_back()) waiting_.push_back(std::move(added_.back()));
    if (waiting_.empty() || budget.spent()) return waiting_.empty();
    Step& step = *waiting_.back();
    while (step.next < step.count && added_.empty() && !budget.spent()) {
      // A step that throws is called again by the next `advance`, so every caller gets its refusal.
      step.next = step.call(step.next) ? step.next + 1 : step.count;
      budget.spend(step.work);
    }
    if (step.next >= step.count) waiting_.pop_back();
  }
}

void Agenda::add(Step* step, int count, double work) {
  step->count = count;
  step->work = work;
  added_.emplace_back(step);
}

void Agenda::await(Job& job) {
  repeat([this, &job] { return !job.advance(*budget_); });
}

}  // namespace logit

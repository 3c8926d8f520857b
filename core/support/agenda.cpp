#include "core/support/agenda.hpp"

#include <utility>

namespace logit {

bool Agenda::advance(Budget& budget) {
  constexpr double kWorkPerStep = 1000;
  budget_ = &budget;
  for (;;) {
    for (; !added_.empty(); added_.pop_back()) waiting_.push_back(std::move(added_.back()));
    if (waiting_.empty() || budget.spent()) return waiting_.empty();
    if (!waiting_.back()()) waiting_.pop_back();
    budget.spend(kWorkPerStep);
  }
}

void Agenda::repeat(std::function<bool()> step) { added_.push_back(std::move(step)); }

void Agenda::forEach(int count, double work, std::function<void(int)> body) {
  repeat([this, count, work, body = std::move(body), next = 0]() mutable {
    for (; next < count && !budget_->spent(); budget_->spend(work)) body(next++);
    return next < count;
  });
}

void Agenda::await(Job& job) {
  repeat([this, &job] { return !job.advance(*budget_); });
}

}  // namespace logit

#include "core/analysis/worksheet.hpp"

#include <algorithm>

#include "core/kernel/dense.hpp"

namespace logit {

Worksheet::Worksheet(Replay& replay, int chosen, int listed)
    : replay_(replay), chosen_(chosen), listed_(listed), worked_(replay.objective().design(), replay.state().weights) {
  step_.termCount = worked_.design().termCount();
  step_.memory = replay.state().memory;
  step_.rest = step_.sum = step_.fromRows = step_.fromPenalty = step_.move = step_.shrink =
      dense::zeros(worked_.weights().size());
  replay.stepOn();
}

bool Worksheet::advance(Budget& budget) {
  if (!replay_.advance(budget)) return false;
  if (rows_.empty()) findRows();
  while (next_ < std::ssize(rows_)) {
    if (budget.spent()) return false;
    addRows(budget);
    if (next_ == std::ssize(rows_)) conclude();
  }
  return true;
}

void Worksheet::findRows() {
  static_cast<Step&>(step_) = replay_.step();
  const Labels& heldOut = worked_.design().heldOut();
  for (int row = 0; row < std::ssize(heldOut); ++row) {
    if (heldOut[row] == 0) rows_.push_back(row);
  }
  if (!step_.rows.empty()) {
    for (int& row : step_.rows) row = rows_[row];
    rows_.swap(step_.rows);
  }
  const int count = static_cast<int>(rows_.size());
  step_.rowCount = count;
  for (int place = 0; place < count; ++place) {
    if (rows_[place] == chosen_) firstListed_ = std::min(place - place % listed_, std::max(count - listed_, 0));
  }
}

void Worksheet::addRows(Budget& budget) {
  worked_.take(&rows_[next_], std::min(kMaxBlockRows, static_cast<int>(rows_.size()) - next_));
  for (int row = 0; row < worked_.count(); ++row, ++next_) {
    const bool listed = next_ >= firstListed_ && next_ < firstListed_ + listed_;
    if (listed) {
      step_.listed.push_back(rows_[next_]);
      worked_.writeLine(row, step_.lines);
    }
    Vector& total = listed ? step_.sum : step_.rest;
    for (int weight = 0; weight < total.size(); ++weight) total[weight] += worked_.share(row, weight);
  }
  budget.spend(60.0 * worked_.count() * (worked_.design().weightCount() + 4));
}

void Worksheet::conclude() {
  const Objective& objective = replay_.objective();
  objective.penalty().addGradient(step_.before, step_.fromPenalty);
  for (int j = 0; j < step_.sum.size(); ++j) {
    step_.sum[j] += step_.rest[j];
    step_.fromRows[j] = step_.sum[j] / step_.rowCount * objective.scale();
    step_.fromPenalty[j] *= objective.scale();
    step_.move[j] = -step_.length * step_.direction[j];
    step_.shrink[j] = step_.before[j] + step_.move[j];
  }
  const Vector moved = step_.shrink;
  objective.penalty().shrink(step_.shrink, step_.length * objective.scale());
  dense::add(step_.shrink, -1, moved);
  step_.afterInDataUnits = replay_.weights();
}

}  // namespace logit

#include "core/scene/description.hpp"

#include <algorithm>

namespace logit {

Describer::Describer(const Dataset& data, const Settings& settings)
    : data_(data), split_(data.classCounts(), settings.testFraction, settings.splitSeed) {
  result_.means = result_.minima = result_.maxima = Vector::Zero(data.featureCount());
  result_.classCounts = std::vector<int>(std::max(settings.classes.value_or(2), data.classCount()));
  result_.heldOut = Labels(split_.testCount() > 0 ? data.rowCount() : 0);
}

bool Describer::advance(Budget& budget) {
  auto& [means, minima, maxima, classCounts, heldOut] = result_;
  for (; row_ < data_.rowCount(); ++row_) {
    if (budget.spent()) return false;
    budget.spend(20.0 * (data_.featureCount() + 1));
    const int label = data_.y()[row_];
    if (split_.holdsOut(label)) {
      heldOut[row_] = 1;
    } else {
      ++classCounts[label];
    }
    const double share = 1.0 / (row_ + 1);
    for (int j = 0; j < data_.featureCount(); ++j) {
      const double x = data_.row(row_)[j];
      // A running mean cannot overflow, and leaves a constant feature's value exact.
      means[j] += x * share - means[j] * share;
      if (row_ == 0 || x < minima[j]) minima[j] = x;
      if (row_ == 0 || x > maxima[j]) maxima[j] = x;
    }
  }
  return true;
}

}  // namespace logit

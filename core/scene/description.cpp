#include "core/scene/description.hpp"

#include <algorithm>

#include "core/terms/rows.hpp"

namespace logit {

Describer::Describer(const Dataset& data, const Settings& settings) : data_(data), split_(data, settings, data.test()) {
  result_.means = result_.minima = result_.maxima = Vector::Zero(data.featureCount());
  result_.classCounts = std::vector<int>(std::max(settings.classes.value_or(2), data.classCount()));
  result_.heldOut = Labels(split_.testCount() > 0 ? data.rowCount() : 0);
}

Task<> Describer::run() {
  return inBlocks(data_.rowCount(), 20.0 * (data_.featureCount() + 1), [this](int first, int end) {
    auto& [means, minima, maxima, classCounts, heldOut] = result_;
    for (int row = first; row < end; ++row) {
      const int label = data_.y()[row];
      if (split_.holdsOut(label)) {
        heldOut[row] = 1;
      } else {
        ++classCounts[label];
      }
      const double share = 1.0 / (row + 1);
      for (int j = 0; j < data_.featureCount(); ++j) {
        const double x = data_.row(row)[j];
        // A running mean cannot overflow, and leaves a constant feature's value exact.
        means[j] += x * share - means[j] * share;
        if (row == 0 || x < minima[j]) minima[j] = x;
        if (row == 0 || x > maxima[j]) maxima[j] = x;
      }
    }
  });
}

}  // namespace logit

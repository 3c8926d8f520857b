#include "core/terms/scaling.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/support/limits.hpp"

namespace logit {

Scaling::Scaling(int measuredTerms) : columns_(measuredTerms) {}

void Scaling::measure(RowTerms<double> terms, int rowCount) {
  const double share = 1.0 / rowCount;
  int j = 0;
  for (Column& column : columns_) {
    const double x = terms[j++];
    column.least = std::min(column.least, x);
    column.most = std::max(column.most, x);
    column.mean += x * share;
  }
}

void Scaling::measureSpread(RowTerms<double> terms) {
  int j = 0;
  for (Column& column : columns_) {
    const double offset = (terms[j++] - column.mean) / (column.most - column.least);
    column.drift += offset;
    column.squares += offset * offset;
  }
}

void Scaling::settle(int rowCount) {
  double gain = 1;
  for (Column& column : columns_) {
    const double range = column.most - column.least;
    // Values this close together differ only by rounding, as 0.3 and 0.1 + 0.2 do.
    if (range <= std::max(kSumRounding * std::abs(column.most), 1 / kMaxTerm)) {
      column.mean = column.most;
      continue;
    }
    // The drift is the rounding error of the first mean (the corrected two-pass algorithm).
    const double drift = column.drift / rowCount;
    column.mean += range * drift;
    column.deviation = range * std::sqrt(std::max(column.squares / rowCount - drift * drift, 0.25 / rowCount));
    gain += (1 + std::abs(column.mean)) / column.deviation;
  }
  weightCeiling_ = kLargest / (2 * gain);
}

bool Scaling::apply(RowTerms<double> terms) const {
  bool fits = true;
  int j = 0;
  for (const Column& column : columns_) {
    double& x = terms[j++];
    x = column.deviation > 0 ? (x - column.mean) / column.deviation : 0;
    fits &= std::abs(x) <= kMaxTerm;
  }
  return fits;
}

template <typename Change>
void Scaling::forEachWeight(Vector& weights, Change change) const {
  for (Eigen::Index next = 0; next < weights.size() && !columns_.empty();) {
    double& bias = weights[next++];
    for (const Column& column : columns_) change(bias, weights[next++], column);
  }
}

Vector Scaling::toTrained(Vector weights) const {
  forEachWeight(weights, [](double& bias, double& weight, const Column& column) {
    bias += weight * column.mean;
    weight *= column.deviation;
  });
  return weights;
}

Vector Scaling::toDataUnits(Vector weights) const {
  double cancelled = 0;
  forEachWeight(weights, [&](double& bias, double& weight, const Column& column) {
    weight = column.deviation > 0 ? weight / column.deviation : 0;
    bias -= weight * column.mean;
    cancelled += kSumRounding * std::abs(weight * column.mean);
    if (&column != &columns_.back()) return;
    // A bias of 0 comes back from standardised units as the rounding of what was added to it and taken away again.
    if (std::abs(bias) < std::exchange(cancelled, 0)) bias = 0;
  });
  return weights;
}

Vector Scaling::gradientToDataUnits(Vector gradient) const {
  forEachWeight(gradient, [](const double& bias, double& slope, const Column& column) {
    slope = slope * column.deviation + bias * column.mean;
  });
  return gradient;
}

}  // namespace logit

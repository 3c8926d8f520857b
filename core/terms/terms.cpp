#include "core/terms/terms.hpp"

#include <cmath>

#include "core/support/error.hpp"
#include "core/support/limits.hpp"

namespace logit {

double Terms::countFor(double features, int degree) {
  double count = 1;
  for (int d = 1; d <= degree; ++d) count = count * (features + d) / d;
  return count;
}

Terms::Terms(int features, int degree) : features_(features) {
  const double total = countFor(features, degree);
  checkSize(0, total, 2);
  // Each term in turn is extended by its last feature and every later one, which gives each product once.
  for (int term = 0; count() < total; ++term) {
    const int first = term == 0 ? 0 : products_[term - 1].feature;
    for (int feature = first; feature < features; ++feature) products_.push_back({term, feature});
  }
}

std::vector<int> Terms::factors(int term) const {
  if (term == 0) return {};
  std::vector<int> list = factors(products_[term - 1].term);
  list.push_back(products_[term - 1].feature);
  return list;
}

void Terms::expand(const double* features, RowTerms<double> terms, int row) const {
  int next = 0;
  for (const auto& [term, feature] : products_) {
    const double value = term == 0 ? features[feature] : terms[term - 1] * features[feature];
    if (!(std::abs(value) <= kMaxTerm)) {
      fail(std::isfinite(features[feature]) ? "termOverflow" : "badFeature",
           {{"row", row + 1}, {"column", feature + 1}});
    }
    terms[next++] = value;
  }
}

}  // namespace logit

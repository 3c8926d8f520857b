#include "core/exact/hessian.hpp"

#include <cmath>
#include <utility>

#include "core/exact/rounding.hpp"
#include "core/kernel/dense.hpp"

namespace logit {

Hessian::Hessian(Agenda& agenda, Criterion& criterion, int classes, double weakPivot, bool sparse)
    : agenda_(agenda),
      criterion_(criterion),
      classes_(classes),
      weakPivot_(weakPivot),
      root_(agenda, criterion, terms_, classes),
      sparse_(sparse) {}

void Hessian::find(std::vector<int> terms, double floor) {
  terms_ = std::move(terms);
  if (usesSums()) {
    Matrix& sums = criterion_.hessian();
    for (Eigen::Index j = classes_ > 2 ? criterion_.ridge().size() : 0; j < sums.rows(); ++j) sums(j, j) += floor;
    factor_.start(sums, 0);
  } else {
    root_.find(floor);
    agenda_.then(this, &Hessian::factorRoot);
  }
  agenda_.await(factor_);
  agenda_.then(this, &Hessian::judge);
}

void Hessian::factorRoot() { factor_.startFromRoot(root_.matrix()); }

void Hessian::judge() {
  const int allCount = static_cast<int>(criterion_.ridge().size());
  const bool fromSums = usesSums();
  const int free = (fromSums ? allCount : termCount()) * (classes_ - 1);
  weak_ = (factor_.rank() < free ? 0 : factor_.weakestPivot()) < weakPivot_;
  lost_ = fromSums && weak_;
  // The root of two fifths of the terms costs as much as the sums of all, and the next step may need more terms.
  sparse_ = 3 * termCount() < allCount;
  if (fromSums) terms_ = allTerms(allCount);
  lengths_ = dense::zeros(criterion_.weights().size());
  for (int j = 0; j < columnCount(); ++j) lengths_[weightOf(j)] = factor_.length(j);
}

void Hessian::damp(double share) {
  Matrix& sums = criterion_.hessian();
  for (int j = 0; j < sums.rows(); ++j) sums(j, j) *= 1 + share;
}

int Hessian::weightOf(int column) const {
  return column / termCount() * static_cast<int>(criterion_.ridge().size()) + terms_[column % termCount()];
}

double Hessian::blur(const Vector& weights) const {
  double sum = 0;
  for (int j = 0; j < lengths_.size(); ++j) sum += std::abs(weights[j]) * lengths_[j];
  return kEpsilon * sum;
}

}  // namespace logit

#include "core/analysis/sample.hpp"

#include <algorithm>

namespace logit {
namespace {

/** Fewer rows than these would be easier to fit than the whole, and so would mislead. */
constexpr double kFewestRows = 500;
constexpr double kFewestRowsPerTerm = 10;

/** The share of the rows to take, or 0 where sampling would not even halve the work. */
double shareOf(const Design& whole, double passes, double work) {
  const double rowWork = (whole.termCount() + 20.0) * scoreCount(whole.classCount());
  const double fewest = std::max(kFewestRows, kFewestRowsPerTerm * whole.termCount());
  const double share = std::max(work / (passes * rowWork), fewest) / whole.training().count();
  return share < 0.5 ? share : 0;
}

}  // namespace

Sample::Sample(const Design& whole, const Settings& settings, double passes, double work)
    : whole_(whole),
      settings_(settings),
      choice_(whole.classCounts(), shareOf(whole, passes, work), settings.splitSeed + 1),
      data_(choice_.testCount(), whole.data().featureCount()) {}

bool Sample::advance(Budget& budget) {
  if (choice_.testCount() == 0) return true;
  const Dataset& all = whole_.data();
  for (; row_ < all.rowCount(); ++row_) {
    if (budget.spent()) return false;
    budget.spend(50);
    if (whole_.heldOut()[row_] == 0 && choice_.holdsOut(all.y()[row_])) {
      data_.append({all.row(row_), static_cast<std::size_t>(all.featureCount())}, {&all.y()[row_], 1});
    }
  }
  if (!design_) {
    const double share = static_cast<double>(data_.rowCount()) / whole_.training().count();
    // The penalty is λ/m, so λ shrinks with the rows.
    settings_.lambda *= share;
    settings_.testFraction = 0;
    settings_.classes = whole_.classCount();
    if (settings_.reduction == Reduction::kSum) lossScale_ = 1 / share;
    design_ = std::make_unique<Design>(data_, settings_);
  }
  return design_->advance(budget);
}

}  // namespace logit

#include "core/terms/design.hpp"

#include <algorithm>

#include "core/kernel/simd.hpp"
#include "core/support/error.hpp"

namespace logit {
namespace {

/** The number of classes, once it is known that the problem can be set up. */
int checkedClasses(const Dataset& data, const Settings& settings, const Labels& test) {
  if (data.rowCount() == 0) fail("noRows");
  if (Split(data, settings, test).testCount() == data.rowCount()) fail("noTrainingRows");
  const int classes = settings.classes.value_or(data.classCount());
  for (int row = 0; classes < data.classCount(); ++row) {
    const int label = data.y()[row];
    if (label >= classes) fail("badLabel", {{"row", row + 1}, {"value", label}, {"classes", classes}});
  }
  if (const int count = static_cast<int>(settings.classWeight.size()); count > 0 && count != classes) {
    fail("classWeightCount", {{"count", count}, {"classes", classes}});
  }
  checkSize(data.rowCount(), Terms::countFor(data.featureCount(), settings), classes);
  return classes;
}

}  // namespace

Design::Design(const Dataset& data, const Settings& settings, const Labels& test)
    : data_(data),
      classes_(checkedClasses(data, settings, test)),
      standardize_(settings.standardize),
      terms_(data.featureCount(), settings),
      split_(data, settings, test),
      training_(data.rowCount() - split_.testCount(), terms_.count()),
      test_(split_.testCount(), terms_.count()),
      heldOut_(data.rowCount()),
      scaling_(standardize_ ? terms_.count() - 1 : 0),
      balanced_(settings.balanced),
      classWeights_(settings.classWeight) {}

template <typename Visit>
Task<> Design::forEachRow(Visit visit) {
  return inBlocks(data_.rowCount(), 10.0 * (termCount() + 2), [this, visit, testRows = 0](int first, int end) mutable {
    for (int row = first; row < end; ++row) {
      const int label = data_.y()[row];
      const bool trains = heldOut_[row] == 0;
      visit(row, trains ? training_.place(row - testRows, label) : test_.place(testRows++, label), trains);
    }
  });
}

Task<> Design::run() {
  classCounts_ = data_.classCounts();
  if (plain() && data_.largest() <= kMaxTerm) {
    if (balanced_) balanceClasses();
    co_return co_await inBlocks(data_.rowCount(), 10.0 * (termCount() + 2), [this](int first, int end) {
      training_.fill(first, end - first, data_.row(first), data_.featureCount(), &data_.y()[first]);
    });
  }
  co_await inBlocks(data_.rowCount(), 20, [this](int first, int end) {
    for (int row = first; row < end; ++row) {
      if (!split_.holdsOut(data_.y()[row])) continue;
      heldOut_[row] = 1;
      --classCounts_[data_.y()[row]];
    }
  });
  if (balanced_) balanceClasses();
  co_await forEachRow([this](int row, RowTerms<double> terms, bool trains) {
    terms_.expand(data_.row(row), terms, row);
    if (trains && standardize_) scaling_.measure(terms, training_.count());
  });
  if (!standardize_) co_return;

  co_await forEachRow([this](int /*row*/, RowTerms<double> terms, bool trains) {
    if (trains) scaling_.measureSpread(terms);
  });
  scaling_.settle(training_.count());
  co_await forEachRow([this](int row, RowTerms<double> terms, bool /*trains*/) {
    if (!scaling_.apply(terms)) fail("termOverflow", {{"row", row + 1}});
  });
}

/** m / (K · mₖ), where K counts the classes that have rows, as in scikit-learn. */
void Design::balanceClasses() {
  const auto present = static_cast<double>(kMaxClasses - std::count(classCounts_.begin(), classCounts_.end(), 0));
  classWeights_.setOnes(classes_);
  for (int k = 0; k < classes_; ++k) {
    if (classCounts_[k] > 0) classWeights_[k] = training_.count() / (present * classCounts_[k]);
  }
}

/** The commonest design is the data as it is. */
bool Design::plain() const { return terms_.areFeatures() && !standardize_ && test_.count() == 0; }

void Design::gather(const int* rows, int count, double* terms, int stride) const {
  const int width = training_.width();
  // A row of the data lies in an eighth as many cache lines as a row of a tile.
  const bool fromData = plain();
  const int step = fromData ? 1 : kTileRows;
  for (int i = 0; i < count; ++i, terms += stride) {
    const double* x = fromData ? data_.row(rows[i]) : training_.terms(rows[i]).first;
    int j = 0;
    for (; j + 1 < width; j += 2, x += 2 * step) simd::store(terms + j, simd::Pair{x[0], x[step]});
    if (j < width) terms[j] = *x;
  }
}

double Design::bytes() const { return 8.0 * data_.rowCount() * termCount(); }

double Design::termBound() const {
  return standardize_ ? 2 * std::sqrt(training_.count()) : terms_.bounds(data_.largest()).maxCoeff();
}

Vector Design::trainedWeights(const Vector& weights, const char* name) const {
  checkWeights(weights, weightCount(), name);
  return scaling_.toTrained(weights);
}

}  // namespace logit

#include "core/terms/design.hpp"

#include <algorithm>

#include "core/kernel/simd.hpp"
#include "core/support/error.hpp"

namespace logit {
namespace {

/** The number of classes, once it is known that the problem can be set up. */
int checkedClasses(const Dataset& data, const Settings& settings) {
  validate(settings);
  if (data.rowCount() == 0) fail("noRows");
  const int classes = settings.classes.value_or(data.classCount());
  for (int row = 0; classes < data.classCount(); ++row) {
    const int label = data.y()[row];
    if (label >= classes) fail("badLabel", {{"row", row + 1}, {"value", label}, {"classes", classes}});
  }
  checkSize(data.rowCount(), Terms::countFor(data.featureCount(), settings.degree), classes);
  return classes;
}

}  // namespace

Design::Design(const Dataset& data, const Settings& settings)
    : data_(data),
      classes_(checkedClasses(data, settings)),
      standardize_(settings.standardize),
      terms_(data.featureCount(), settings.degree),
      split_(data.classCounts(), settings.testFraction, settings.splitSeed),
      training_(data.rowCount() - split_.testCount(), terms_.count()),
      test_(split_.testCount(), terms_.count()),
      heldOut_(data.rowCount()),
      scaling_(standardize_ ? terms_.count() - 1 : 0) {}

bool Design::advance(Budget& budget) {
  while (stage_ != Stage::kDone) {
    // Several callers may share this job. Each gets the refusal that broke it off.
    if (brokenOff_) fail("termOverflow", {{"row", nextRow_ + 1}});
    if (budget.spent()) return false;
    const int end = std::min(nextRow_ + kMaxBlockRows, data_.rowCount());
    budget.spend(10.0 * (end - nextRow_) * (termCount() + 2));
    brokenOff_ = true;
    if (plain() && data_.largest() <= kMaxTerm) copyRows(end);
    for (; nextRow_ < end; ++nextRow_) visit(nextRow_);
    brokenOff_ = false;
    if (end == data_.rowCount()) nextStage();
  }
  return true;
}

/** The commonest design is the data as it is. */
bool Design::plain() const { return termCount() == data_.featureCount() + 1 && !standardize_ && test_.count() == 0; }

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

void Design::copyRows(int end) {
  training_.fill(nextRow_, end - nextRow_, data_.row(nextRow_), data_.featureCount(), &data_.y()[nextRow_]);
  classCounts_ = data_.classCounts();
  nextRow_ = end;
}

void Design::visit(int row) {
  const int label = data_.y()[row];
  if (stage_ == Stage::kExpand) heldOut_[row] = split_.holdsOut(label) ? 1 : 0;
  const bool trains = heldOut_[row] == 0;
  const RowTerms terms = trains ? training_.place(row - nextTestRow_, label) : test_.place(nextTestRow_++, label);

  if (stage_ == Stage::kExpand) {
    terms_.expand(data_.row(row), terms, row);
    if (trains) ++classCounts_[label];
    if (trains && standardize_) scaling_.measure(terms, training_.count());
  } else if (stage_ == Stage::kSpread) {
    if (trains) scaling_.measureSpread(terms);
  } else if (!scaling_.apply(terms)) {
    fail("termOverflow", {{"row", row + 1}});
  }
}

void Design::nextStage() {
  nextRow_ = nextTestRow_ = 0;
  if (stage_ == Stage::kSpread) {
    scaling_.settle(training_.count());
    stage_ = Stage::kStandardize;
  } else {
    stage_ = stage_ == Stage::kExpand && standardize_ ? Stage::kSpread : Stage::kDone;
  }
}

double Design::bytes() const { return 8.0 * data_.rowCount() * termCount(); }

double Design::termBound() const {
  if (standardize_) return 2 * std::sqrt(training_.count());
  double bound = 1;
  for (auto power = terms_.factors(termCount() - 1).size(); power > 0; --power) bound *= std::max(1.0, data_.largest());
  return bound;
}

Vector Design::trainedWeights(const Vector& weights, const char* name) const {
  checkWeights(weights, weightCount(), name);
  return scaling_.toTrained(weights);
}

void checkWeights(const Vector& weights, int expected, const char* name) {
  const int count = static_cast<int>(weights.size());
  if (count != expected) fail("weightCount", {{"name", name}, {"count", count}, {"expected", expected}});
  for (int j = 0; j < count; ++j) {
    if (!std::isfinite(weights[j])) fail("badWeight", {{"name", name}, {"index", j}});
  }
}

}  // namespace logit

#include "core/analysis/rivals.hpp"

#include <array>
#include <cmath>

#include "core/kernel/dense.hpp"
#include "core/kernel/linear.hpp"

namespace logit {
namespace {

/** A line that passes through a label may miss it by this much in rounding. */
constexpr double kRounding = 1e-9;

/** With two classes only class 1 has a line. */
int firstLine(int classes) { return classes - scoreCount(classes); }

}  // namespace

LineFit::LineFit(const Design& design)
    : design_(design),
      scores_(design.termCount(), design.classCount()),
      gram_(dense::zeros(design.termCount(), design.termCount())),
      moments_(dense::zeros(gram_.rows(), design.classCount())) {}

bool LineFit::advance(Budget& budget) {
  const Rows& rows = design_.training();
  while (stage_ != Stage::kJudge || row_ < rows.count()) {
    if (budget.spent()) return false;
    if (row_ < rows.count()) {
      const Block block = rows.block(row_);
      stage_ == Stage::kSum ? addProducts(block) : judge(block);
      budget.spend(scores_.work(block) + static_cast<double>(gram_.size()) * block.count);
      row_ += block.count;
    } else if (stage_ == Stage::kSum) {
      factorize();
    } else if (solver_.advance(budget)) {
      solve();
    }
  }
  return true;
}

void LineFit::addProducts(const Block& block) {
  std::array<double, kMaxBlockRows> factors{};
  for (int i = 0; i < block.count; ++i) factors[i] = 1;
  kernel::addOuterProducts(block, factors.data(), factors.data(), gram_.data());
  for (int k = firstLine(design_.classCount()); k < design_.classCount(); ++k) {
    for (int i = 0; i < block.count; ++i) factors[i] = block.y[i] == k ? 0.5 : -0.5;
    kernel::addWeightedRows(block, factors.data(), &moments_(0, k));
  }
}

void LineFit::factorize() {
  Matrix square = dense::zeros(design_.termCount(), design_.termCount());
  for (int i = 0; i < square.rows(); ++i) {
    for (int j = 0; j <= i; ++j) square(i, j) = square(j, i) = gram_(j, i);
  }
  solver_.start(square);
  stage_ = Stage::kSolve;
}

void LineFit::solve() {
  const int terms = design_.termCount();
  Vector weights = dense::zeros(design_.weightCount());
  double* next = weights.data();
  for (int k = firstLine(design_.classCount()); k < design_.classCount(); ++k, next += terms) {
    dense::add(next, 1, solver_.solve(dense::slice(&moments_(0, k), terms)).data(), terms);
  }
  scores_.setWeights(weights);
  line_.cut = design_.scaling().toDataUnits(weights);
  stage_ = Stage::kJudge;
  row_ = 0;
}

void LineFit::judge(const Block& block) {
  scores_.predict(block);
  for (int i = 0; i < block.count; ++i) {
    bool outside = false;
    for (int k = firstLine(design_.classCount()); k < design_.classCount(); ++k) {
      const double score = scores_.score(i, k);
      outside |= std::abs(score) > 0.5 + kRounding;
      line_.least = std::min(line_.least, score + 0.5);
      line_.most = std::max(line_.most, score + 0.5);
    }
    line_.outside += outside ? 1 : 0;
    line_.mistakes += scores_.predicted(i) == block.y[i] ? 0 : 1;
  }
}

std::vector<double> lineOutputs(Model& cut, const Vector& features) {
  const Scores& scores = cut.predict(features.data(), static_cast<int>(features.size()));
  std::vector<double> outputs;
  for (int k = firstLine(cut.classCount()); k < cut.classCount(); ++k) {
    for (int i = 0; i < features.size(); ++i) outputs.push_back(scores.score(i, k) + 0.5);
  }
  return outputs;
}

Terrain stepTerrain(WorkedRows& rows, int weight, int steps) {
  Terrain terrain;
  double typical = 0;
  for (int row = 0; row < rows.count(); ++row) {
    typical += std::abs(rows.term(row, weight)) / rows.count();
    terrain.lossSlope += rows.share(row, weight) / rows.count();
  }
  // The ends move a typical score by 2: far enough to see the loss bend, and near enough to see each tread.
  const double reach = 2 / (typical > 1 / kMaxTerm ? typical : 1);
  terrain.rowCount = rows.count();
  for (int step = -steps; step <= steps; ++step) {
    const double offset = reach * step / steps;
    const WorkedRows::Trial trial = rows.trial(weight, offset);
    terrain.places.push_back(rows.weights()[weight] + offset);
    terrain.mistakes.push_back(trial.mistakes);
    terrain.losses.push_back(trial.meanLoss);
  }
  const double nudge = reach * 1e-7;
  const double above = rows.trial(weight, nudge).mistakes;
  const double below = rows.trial(weight, -nudge).mistakes;
  terrain.mistakeSlope = (above - below) / (2 * nudge);
  terrain.onJump = above != terrain.mistakes[steps] || below != terrain.mistakes[steps];
  return terrain;
}

}  // namespace logit

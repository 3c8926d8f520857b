#include "core/analysis/rivals.hpp"

#include <array>
#include <cmath>

#include "core/kernel/linear.hpp"
#include "core/support/cholesky.hpp"

namespace logit {

Task<> LineFit::run() {
  const Rows& rows = design_.training();
  const int terms = design_.termCount();
  const int firstLine = firstScored(design_.classCount());
  Matrix gram = Matrix::Zero(terms, terms);
  Matrix moments = Matrix::Zero(terms, scoreCount(design_.classCount()));
  for (int first = 0; first < rows.count();) {
    const Block block = rows.block(first);
    std::array<double, kMaxBlockRows> factors{};
    std::fill_n(factors.begin(), block.count, 1);
    kernel::addOuterProducts(block, factors.data(), factors.data(), gram.data());
    for (int line = 0; line < moments.cols(); ++line) {
      for (int i = 0; i < block.count; ++i) factors[i] = block.y[i] == firstLine + line ? 0.5 : -0.5;
      kernel::addWeightedRows(block, factors.data(), &moments(0, line));
    }
    first += block.count;
    co_await Spend(static_cast<double>(gram.size() + moments.size() + 20) * block.count);
  }

  Cholesky solver;
  solver.start(gram.selfadjointView<Eigen::Upper>());
  co_await solver;
  for (auto column : moments.colwise()) column = solver.solve(column);
  line_.cut = design_.scaling().toDataUnits(moments.reshaped());

  RowScores scores(design_, line_.cut);
  co_await scores.forEach(RowSet::kTraining, [&](int row, const RowScores::Row& z) {
    // A line that passes through a label may miss it by this much in rounding.
    constexpr double kMiss = 1e-9;
    bool outside = false;
    for (int k = firstLine; k < z.size(); ++k) {
      outside |= std::abs(z[k]) > 0.5 + kMiss;
      line_.least = std::min(line_.least, z[k] + 0.5);
      line_.most = std::max(line_.most, z[k] + 0.5);
    }
    line_.outside += outside ? 1 : 0;
    line_.mistakes += formulas::predicted(z) == design_.data().y()[row] ? 0 : 1;
  });
}

Vector lineOutputs(Model& cut, const Vector& features) {
  Matrix outputs(features.size(), scoreCount(cut.classCount()));
  for (int i = 0; i < features.size(); ++i) outputs.row(i) = cut.finiteScores(&features[i], i).tail(outputs.cols());
  return outputs.reshaped().array() + 0.5;
}

Terrain stepTerrain(const WorkedRows& rows, int weight, int steps) {
  Terrain terrain;
  double typical = 0;
  for (const WorkedRow& row : rows.inHand()) {
    typical += std::abs(row.terms[weight % row.terms.size()]) / rows.count();
    terrain.lossSlope += row.shares[weight] / rows.count();
  }
  // The ends move a typical score by 2: far enough to see the loss bend, and near enough to see each tread.
  const double reach = 2 / (typical > 1 / kMaxTerm ? typical : 1);
  terrain.rowCount = rows.count();
  for (int step = -steps; step <= steps; ++step) {
    const double offset = reach * step / steps;
    const WorkedRows::Trial trial = rows.trial(weight, offset);
    terrain.places.push_back(rows.weight(weight) + offset);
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

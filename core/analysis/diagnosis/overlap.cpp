#include "core/analysis/diagnosis/overlap.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/diagnosis/refit.hpp"
#include "core/objective/scores.hpp"
#include "core/support/random.hpp"

namespace logit {
namespace {

/** A new point of the class `guest` goes near the row `host`. */
struct Visit {
  int host = -1;
  std::uint8_t guest = 0;
};

/** A training row and a rival class that the direction sets apart: the mildest such pair or, given `random`, any. */
Task<Visit> chooseVisit(const Design& design, const Fit& fit, Random* random) {
  Scores scores(design.termCount(), design.classCount());
  scores.setWeights(design.scaling().toTrained(fit.weights()));
  Visit best;
  double bestRank = 0;
  for (int first = 0, row = 0; first < design.training().count();) {
    const Block block = design.training().block(first);
    scores.predict(block);
    for (int i = 0; i < block.count; ++i, ++row) {
      while (design.heldOut()[row] != 0) ++row;
      // Too few points enclose nothing.
      const int classSize = design.classCounts()[block.y[i]];
      for (int rival = 0; rival < design.classCount(); ++rival) {
        const double margin = scores.score(i, block.y[i]) - scores.score(i, rival);
        const double rank = (random ? random->uniform() : margin) * (classSize < 3 ? 1e6 / classSize : 1);
        if (margin < 1e-9 || (best.host >= 0 && rank >= bestRank)) continue;
        best = {row, static_cast<std::uint8_t>(rival)};
        bestRank = rank;
      }
    }
    first += block.count;
    co_await Spend(4 * scores.work(block));
  }
  co_return best;
}

/** To two or three digits of the feature's range, as a person would type it. */
double tidy(double value, double range) {
  const double steps = std::pow(10, std::max(0.0, std::ceil(std::log10(100 / range))));
  return steps > 1e15 ? value : std::rint(value * steps) / steps + 0.0;
}

/** A place this share of the way from a row to the middle of its class or, if it is alone there, of all the rows. */
Vector placeNear(const Dataset& data, int host, double share) {
  const int label = data.y()[host];
  const bool alone = data.classCounts()[label] == 1;
  Vector place = data.x().row(host);
  for (int j = 0; j < place.size(); ++j) {
    const auto column = data.x().col(j);
    double offset = 0;
    for (int i = 0; i < data.rowCount(); ++i) offset += alone || data.y()[i] == label ? column[i] - place[j] : 0;
    if (offset == 0) continue;
    offset /= alone ? data.rowCount() : data.classCounts()[label];
    place[j] = tidy(place[j] + share * offset, column.maxCoeff() - column.minCoeff());
  }
  return place;
}

}  // namespace

Task<std::unique_ptr<Dataset>> withOverlap(const Design& design, const Fit& fit, Settings settings) {
  settings.classes = design.classCount();
  const int rows = design.data().rowCount();
  const bool straight = settings.degree == 1;
  // Each point costs a fit, so large data gets fewer tries, and none of them may pass a limit.
  const double affordable =
      std::clamp(1e8 / (1.0 * rows * design.weightCount() * design.weightCount()), 3.0, 12.0 + design.classCount());
  const int tries = std::min(static_cast<int>(affordable), std::min(kMaxRows, kMaxCells / design.termCount()) - rows);

  Random random(0);
  Visit visit = co_await chooseVisit(design, fit, straight ? nullptr : &random);
  std::unique_ptr<Dataset> grown;
  for (int added = 1; added <= tries && visit.host >= 0; ++added) {
    const Dataset& data = grown ? *grown : design.data();
    // The middle of a curved class may lie outside it, so there the point stays close to its host.
    const Vector place = placeNear(data, visit.host, straight ? 0.4 : 0.1);
    auto next = std::make_unique<Dataset>(rows + added, data.featureCount());
    next->append({data.x().data(), static_cast<std::size_t>(data.x().size())}, data.y());
    next->append({place.data(), static_cast<std::size_t>(place.size())}, {&visit.guest, 1});
    Labels test = data.test();
    if (!test.empty()) test.push_back(0);
    next->holdOut(std::move(test));
    grown = std::move(next);

    Refit refit(*grown, settings);
    co_await refit.solve();
    if (refit.hasOptimum()) co_return grown;
    if (!refit.solved()) break;
    visit = co_await chooseVisit(refit.design(), refit.fit(), &random);
  }
  co_return nullptr;
}

}  // namespace logit

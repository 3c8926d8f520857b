#include <gtest/gtest.h>

#include <cmath>

#include "core/analysis/alpha_map.hpp"
#include "core/analysis/landscape.hpp"
#include "core/analysis/metrics.hpp"
#include "core/data/generators.hpp"

namespace logit {
namespace {

Dataset blobs(int size) {
  Generator generator({Shape::kBlobs, size, 0.5, 1});
  generator.finish();
  return {Eigen::Map<const RowMatrix>(generator.x().data(), size, 2), generator.y()};
}

void finishInTinySlices(Job& job) {
  for (Budget budget(1); !job.advance(budget);) budget = Budget(1);
}

double lossAt(const Design& design, const Settings& settings, const Vector& weights) {
  Objective objective(design, settings);
  objective.start(design.trainedWeights(weights));
  objective.finish();
  return evaluation(objective).loss;
}

TEST(Ranking, AucIsTheChanceThatAPositiveRowOutranksANegativeOne) {
  Random random(1);
  for (int trial = 0; trial < 50; ++trial) {
    const int count = 2 + random.below(600);
    const int distinct = 1 + random.below(trial % 2 == 0 ? 5 : 5000);
    RowMatrix x(count, 1);
    Labels y(count);
    for (int i = 0; i < count; ++i) {
      x(i) = random.below(distinct);
      y[i] = static_cast<std::uint8_t>(i < 2 ? i : random.below(2));
    }
    const Dataset data(x, y);
    Design design(data, {});
    design.finish();
    const Rows& rows = design.training();
    double wins = 0;
    double pairs = 0;
    for (int i = 0; i < count; ++i) {
      for (int j = 0; j < count; ++j) {
        if (rows.label(i) <= rows.label(j)) continue;
        const double lead = rows.terms(i)[0] - rows.terms(j)[0];
        wins += lead > 0 ? 1 : lead == 0 ? 0.5 : 0;
        ++pairs;
      }
    }
    // Nearly every probability rounds to 1, and the rows must still be told apart.
    Ranking ranking(design, RowSet::kTraining, Vector{{0.0, 50.0}}, 1);
    finishInTinySlices(ranking);
    EXPECT_NEAR(ranking.result().auc, wins / pairs, 1e-12);
    EXPECT_EQ(ranking.result().recalls.back(), 1);
    EXPECT_EQ(ranking.result().falsePositiveRates.back(), 1);
  }
}

TEST(AlphaMap, KeepsTheWorstOfEachRunsLastTenLossesWhereverItPauses) {
  const Dataset data = blobs(300);
  Settings settings{.iterations = 40, .lambda = 1, .testFraction = 0.1};
  Design design(data, settings);
  design.finish();
  const Vector alphas{{0.01, 1.0, 30.0}};
  AlphaMap map(design, settings, alphas);
  finishInTinySlices(map);
  for (int index = 0; index < alphas.size(); ++index) {
    settings.alpha = alphas[index];
    logit::Run run(design, settings);
    run.finish();
    EXPECT_EQ(map.losses()[index], *std::max_element(run.losses().begin() + 31, run.losses().end()));
    EXPECT_EQ(map.status(index), run.status());
  }
}

TEST(Sample, HasNearlyTheObjectiveOfTheWhole) {
  const Dataset data = blobs(40'000);
  for (const Reduction reduction : {Reduction::kMean, Reduction::kSum}) {
    const Settings settings{.reduction = reduction, .lambda = 2000, .standardize = true, .testFraction = 0.25};
    Design design(data, settings);
    design.finish();
    Sample sample(design, settings, 1, 23 * 6000);
    finishInTinySlices(sample);
    EXPECT_EQ(sample.rowCount(), 6000);
    EXPECT_EQ(sample.design().classCounts()[1], 3000);
    const Vector weights{{-1.0, 1.0, -0.5}};
    const double estimate = sample.lossScale() * lossAt(sample.design(), sample.settings(), weights);
    EXPECT_NEAR(estimate / lossAt(design, settings, weights), 1, 0.03);
  }
}

TEST(Landscape, ContoursFollowTheObjectiveAndAreClosed) {
  const Dataset data = blobs(300);
  const Settings settings{.reduction = Reduction::kSum, .lambda = 3, .standardize = true};
  Design design(data, settings);
  design.finish();
  Vector weights{{0.0, -1.0, 0.0}};
  Landscape landscape(design, settings, {{-1, 5, -6, 2}, 2, 0, weights}, 64);
  finishInTinySlices(landscape);
  for (int level = 1; level < Landscape::kLevels; ++level) {
    const Polylines lines = landscape.contour(level);
    ASSERT_GT(lines.count(), 0);
    EXPECT_NEAR(lines.at(0).x, lines.at(lines.end(0) - 2).x, 1e-12);
    for (int index = 0; index < std::ssize(lines.coordinates); index += 2) {
      const auto [x, y] = lines.at(index);
      if (x < -1 || x > 5 || y < -6 || y > 2) continue;
      weights[2] = x;
      weights[0] = y;
      ASSERT_NEAR(lossAt(design, settings, weights) / landscape.level(level), 1, 0.01);
    }
  }
}

}  // namespace
}  // namespace logit

#include <gtest/gtest.h>

#include <cmath>

#include "core/data/generators.hpp"
#include "core/scene/boundary.hpp"
#include "core/scene/field.hpp"

namespace logit {
namespace {

Vector randomVector(Random& random, int size) {
  return Vector::NullaryExpr(size, [&] { return random.normal(); });
}

TEST(Contours, CrossEveryChangeOfSignOnceAndNeverEndInside) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    // Whole numbers give exact zeros and level saddles.
    const Matrix samples =
        Matrix::NullaryExpr(2 + random.below(7), 2 + random.below(7), [&] { return random.below(5) - 2.0; });
    const auto above = (samples.array() > 0).eval();
    const auto width = samples.rows() - 1;
    const auto height = samples.cols() - 1;
    const auto changes = (above.topRows(width) != above.bottomRows(width)).count() +
                         (above.leftCols(height) != above.rightCols(height)).count();
    const auto onBorder = [&](Point p) {
      return p.x == 0 || p.y == 0 || p.x == static_cast<double>(width) || p.y == static_cast<double>(height);
    };

    const Polylines lines = zeroContours(samples);
    int loops = 0;
    int mayBeLoops = 0;
    for (int line = 0; line < lines.count(); ++line) {
      const Point first = lines.at(lines.starts[line]);
      const Point last = lines.at(lines.end(line) - 2);
      const bool closes = std::hypot(first.x - last.x, first.y - last.y) < 1e-12;
      EXPECT_TRUE(closes || (onBorder(first) && onBorder(last)));
      (onBorder(first) ? mayBeLoops : loops) += closes ? 1 : 0;
    }
    // A loop repeats its first point.
    const auto repeats = std::ssize(lines.coordinates) / 2 - changes;
    EXPECT_GE(repeats, loops);
    EXPECT_LE(repeats, loops + mayBeLoops);
  }
}

TEST(Boundary, LiesWhereTheTwoLikeliestClassesTie) {
  Random random(2);
  for (int trial = 0; trial < 40; ++trial) {
    const Settings settings{.degree = 1 + random.below(3), .classes = 2 + random.below(6)};
    const Vector weights = randomVector(random, Terms(3, settings).count() * scoreCount(*settings.classes));
    Vector features = randomVector(random, 3);
    Model model({3, settings}, weights, settings.classes);
    Surface surface(model, {{-1, 2, -3, 1}, 2, 0, features});
    const Polylines lines = traceBoundary(surface, 0.5, 300);
    for (int index = 0; index < std::ssize(lines.coordinates); index += 2) {
      features[2] = lines.at(index).x;
      features[0] = lines.at(index).y;
      Vector sorted = model.scores(features.data());
      std::sort(sorted.begin(), sorted.end(), std::greater());
      ASSERT_NEAR(sorted[0], sorted[1], settings.degree == 1 ? 1e-12 : 5e-3);
    }
  }
}

TEST(Boundary, PassesBetweenAnyTwoCellsOfDifferentClasses) {
  Random random(3);
  constexpr int kCells = 12;
  for (int trial = 0; trial < 40; ++trial) {
    const Settings settings{.degree = 1 + random.below(3), .classes = 2 + random.below(19)};
    const Vector weights = randomVector(random, Terms(2, settings).count() * scoreCount(*settings.classes));
    Surface surface({{2, settings}, weights, settings.classes}, {{-2, 2, -2, 2}, 0, 1, Vector::Zero(2)});
    const Field field = sampleField(surface, kCells, 1);
    const Polylines lines = traceBoundary(surface, 0.5, 101);

    std::vector<double> crossings;
    for (int line = 0; line < lines.count(); ++line) {
      for (int index = lines.starts[line] + 2; index < lines.end(line); index += 2) {
        const Point from = lines.at(index - 2);
        const Point to = lines.at(index);
        if ((from.y > 0) != (to.y > 0)) crossings.push_back(between(from.x, to.x, from.y / (from.y - to.y)));
      }
    }
    for (int cell = 1; cell < kCells; ++cell) {
      if (field.classes[cell - 1] == field.classes[cell]) continue;
      const double edge = -2 + 4.0 * cell / kCells;
      const auto isBetween = [&](double x) { return std::abs(x - edge) < 2.0 / kCells + 0.01; };
      EXPECT_TRUE(std::any_of(crossings.begin(), crossings.end(), isBetween)) << "trial " << trial;
    }
  }
}

TEST(Generator, GivesTheSameRowsWhereverItPauses) {
  for (int shape = 0; shape <= static_cast<int>(Shape::kThreeClasses); ++shape) {
    const Recipe recipe{static_cast<Shape>(shape), 41, 0.5, 7};
    Generator whole(recipe);
    Generator paused(recipe);
    whole.finish();
    for (Budget budget(1); !paused.advance(budget);) budget = Budget(1);
    EXPECT_EQ(whole.x(), paused.x());
    EXPECT_EQ(whole.y(), paused.y());
  }
}

}  // namespace
}  // namespace logit

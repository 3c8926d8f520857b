#include "core/data/generators.hpp"

#include <cmath>

#include "core/support/error.hpp"

namespace logit {
namespace {

constexpr double kPi = 3.141592653589793;
/** Multiples of the golden ratio fill [0, 1) evenly however many are taken, so even a few points show a shape. */
constexpr double kGoldenRatio = 0.6180339887498949;
constexpr std::uint64_t kStream = 2;

/** What a row is made from. */
struct Draw {
  int row;
  /** Standard normal. */
  double a;
  double b;
  /** From 0 to 1, evenly spread within each class. */
  double along;
  /** 1 at the typical noise, and never 0, where a blob would be a single point. */
  double spread;

  [[nodiscard]] int label() const { return row % 2; }
  [[nodiscard]] double side() const { return 2.0 * label() - 1; }
};

struct Row {
  double x;
  double y;
  int label;
};

struct Direction {
  double cos;
  double sin;
};

/** Doubles a tiny angle ten times. It is right to 1e-7 and, unlike a library's sine, the same in every build. */
Direction towards(double angle) {
  const double tiny = angle / 1024;
  Direction d{1 - tiny * tiny / 2, tiny - tiny * tiny * tiny / 6};
  for (int doubling = 0; doubling < 10; ++doubling) d = {d.cos * d.cos - d.sin * d.sin, 2 * d.cos * d.sin};
  return d;
}

Row scattered(const Draw& draw, double x, double y, double deviation, int label) {
  return {x + deviation * draw.spread * draw.a, y + deviation * draw.spread * draw.b, label};
}

/** Tilted and off-centre, because on round, centred blobs the first step already finds the line. */
Row blobs(const Draw& draw) {
  const double along = 1.4 * draw.spread * draw.a;
  const double across = 0.55 * draw.spread * draw.b;
  return {1.5 + 1.1 * draw.side() + 0.6 * along - 0.8 * across, 1.5 + 0.3 * draw.side() + 0.8 * along + 0.6 * across,
          draw.label()};
}

/** Noise narrows the gap between the classes, but never closes it. */
Row separable(const Draw& draw) {
  const double along = 1.1 * draw.a;
  const double across = draw.side() * (0.75 - 0.35 * draw.spread + 0.8 * draw.spread * std::abs(draw.b));
  return {1 + 0.8 * along - 0.6 * across, 0.5 + 0.6 * along + 0.8 * across, draw.label()};
}

Row imbalanced(const Draw& draw) {
  return draw.row % 10 == 1 ? scattered(draw, 1.3, 0.9, 0.7, 1) : scattered(draw, 0, 0, 0.95, 0);
}

Row outlier(const Draw& draw) {
  if (draw.row == 2) return {4, -1.2, 0};
  return scattered(draw, 1.2 * draw.side(), 0.6 * draw.side(), 0.45, draw.label());
}

Row badlyScaled(const Draw& draw) {
  const Row row = scattered(draw, 5 + draw.side(), 3 + 0.8 * draw.side(), 1, draw.label());
  return {100 * row.x, row.y, row.label};
}

Row circles(const Draw& draw) {
  const double radius = draw.label() == 1 ? 0.65 : 1.7;
  const auto [cos, sin] = towards(2 * kPi * draw.along);
  return scattered(draw, radius * cos, radius * sin, 0.2, draw.label());
}

Row moons(const Draw& draw) {
  const double radius = -1.2 * draw.side();
  const auto [cos, sin] = towards(kPi * draw.along);
  return scattered(draw, radius * (cos - 0.5), radius * (sin - 0.25), 0.18, draw.label());
}

Row exclusiveOr(const Draw& draw) {
  const double x = draw.row % 4 < 2 ? 1 : -1;
  return scattered(draw, x, -x * draw.side(), 0.45, draw.label());
}

Row spiral(const Draw& draw) {
  // The square root spaces the points evenly along an arm.
  const double share = std::sqrt(0.02 + 0.98 * draw.along);
  const double radius = 1.8 * share * draw.side();
  const auto [cos, sin] = towards(2.2 * kPi * share);
  return scattered(draw, radius * cos, radius * sin, 0.08, draw.label());
}

Row threeClasses(const Draw& draw) {
  const int label = draw.row % 3;
  const auto [cos, sin] = towards(3.4 + label * 2 * kPi / 3);
  return scattered(draw, 0.5 + 1.6 * cos, 0.5 + 1.6 * sin, 0.8, label);
}

/** In the order of `Shape`. */
constexpr std::array kShapes{blobs,   separable, imbalanced,  outlier, badlyScaled,
                             circles, moons,     exclusiveOr, spiral,  threeClasses};

/** Short numbers keep links short and tables readable. Adding 0 turns −0 into 0. */
double rounded(double value, double steps) { return std::rint(value * steps) / steps + 0.0; }

int checkedSize(const Recipe& recipe) {
  checkRange("size", recipe.size, 2, kMaxRows);
  if (!(recipe.noise >= 0 && recipe.noise <= 1)) fail("notAShare", {{"setting", "noise"}, {"value", recipe.noise}});
  return recipe.size;
}

}  // namespace

Generator::Generator(const Recipe& recipe)
    : recipe_(recipe),
      random_(recipe.seed, kStream),
      phase_(random_.uniform()),
      x_(2 * static_cast<std::size_t>(checkedSize(recipe))),
      y_(recipe.size) {}

bool Generator::advance(Budget& budget) {
  // With two decimals, thousands of points would show the lattice that they lie on.
  const double steps = recipe_.size > 1000 ? 1000 : 100;
  for (; row_ < recipe_.size; ++row_) {
    if (budget.spent()) return false;
    budget.spend(500);
    const int withinClass = row_ / 2;
    const double turns = phase_ + withinClass * kGoldenRatio;
    const Draw draw{row_, random_.normal(), random_.normal(), turns - std::floor(turns), 0.2 + 1.6 * recipe_.noise};
    const Row row = kShapes[static_cast<int>(recipe_.shape)](draw);
    double* features = &x_[2 * static_cast<std::size_t>(row_)];
    features[0] = rounded(row.x, steps);
    features[1] = rounded(row.y, steps);
    y_[row_] = static_cast<std::uint8_t>(row.label);
  }
  return true;
}

std::vector<double> spray(std::uint64_t seed, int count) {
  Random random(seed, kStream + 1);
  std::vector<double> offsets(2 * static_cast<std::size_t>(count));
  for (std::size_t index = 0; index < offsets.size();) {
    const double x = offsets[index] = 2 * random.uniform() - 1;
    const double y = offsets[index + 1] = 2 * random.uniform() - 1;
    if (x * x + y * y <= 1) index += 2;
  }
  return offsets;
}

}  // namespace logit

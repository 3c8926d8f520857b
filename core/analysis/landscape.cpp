#include "core/analysis/landscape.hpp"

#include <algorithm>
#include <cmath>

namespace logit {
namespace {

/** About a quarter of a second. */
constexpr double kLandscapeWork = 1e9;
constexpr double kLevelRatio = 1.55;
/** Stands for a loss that overflowed. */
constexpr double kHighest = 1e300;

}  // namespace

Landscape::Landscape(const Design& design, const Settings& settings, const Slice& slice, int resolution)
    : slice_(slice),
      sample_(design, settings, (resolution + 1.0) * (resolution + 1.0), kLandscapeWork),
      losses_(resolution + 1, resolution + 1) {
  checkWeights(slice.held, design.weightCount(), "held");
}

Point Landscape::weightsAt(Point node) const {
  const auto& [left, right, bottom, top] = slice_.bounds;
  const auto cells = static_cast<double>(losses_.rows() - 1);
  return {between(left, right, node.x / cells), between(bottom, top, node.y / cells)};
}

bool Landscape::advance(Budget& budget) {
  if (!sample_.advance(budget)) return false;
  if (!objective_) objective_ = std::make_unique<Objective>(sample_.design(), sample_.settings());
  const int side = static_cast<int>(losses_.rows());
  for (; node_ < losses_.size(); ++node_) {
    if (!measuring_) {
      const int row = node_ / side;
      const Point weights = weightsAt({static_cast<double>(node_ % side), static_cast<double>(row)});
      slice_.held[slice_.xFeature] = weights.x;
      slice_.held[slice_.yFeature] = weights.y;
      objective_->start(sample_.design().scaling().toTrained(slice_.held), Want::kLoss);
    }
    measuring_ = !objective_->advance(budget);
    if (measuring_) return false;
    const double loss = objective_->value() * objective_->scale() * sample_.lossScale();
    losses_(node_) = loss < kHighest ? loss : kHighest;
    least_ = std::min(least_, losses_(node_));
    greatest_ = std::max(greatest_, losses_(node_));
  }
  return true;
}

double Landscape::level(int index) const {
  double rise = index == 0 ? 0 : greatest_ - least_;
  for (int above = index; above < kLevels; ++above) rise /= kLevelRatio;
  return least_ + rise;
}

Polylines Landscape::contour(int index) const {
  // The root of the rise is nearly a cone, which is interpolated better than a bowl. A rim of zeros closes each line.
  const double root = std::sqrt(level(index) - least_);
  Matrix depths = Matrix::Zero(losses_.rows() + 2, losses_.cols() + 2);
  for (int j = 0; j < losses_.cols(); ++j) {
    for (int i = 0; i < losses_.rows(); ++i) depths(i + 1, j + 1) = root - std::sqrt(losses_(i, j) - least_);
  }
  Polylines lines = zeroContours(depths);
  lines.move([this](Point node) { return weightsAt({node.x - 1, node.y - 1}); });
  return lines;
}

}  // namespace logit

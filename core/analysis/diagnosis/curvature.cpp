#include "core/analysis/diagnosis/curvature.hpp"

#include <array>

#include "core/kernel/dense.hpp"
#include "core/kernel/linear.hpp"
#include "core/support/random.hpp"

namespace logit {

// The power method: multiplying by XᵀX again and again turns any vector towards the steepest direction.
Curvature::Curvature(Agenda& agenda, const Design& design) : image_(dense::zeros(design.termCount())) {
  constexpr int kRounds = 10;
  Random random(0);
  for (double& entry : image_) entry = random.uniform() - 0.3;
  const Rows& rows = design.training();
  const double share = (design.classCount() == 2 ? 0.25 : 0.5) / rows.count();

  agenda.repeat([this, &agenda, &rows, share, round = 0, first = 0]() mutable {
    if (first == 0) {
      const double size = dense::largest(image_);
      for (double& entry : image_) entry /= size;
      const double previous = largest_;
      largest_ = round == 0 ? 0 : size * dense::norm(image_) / dense::norm(direction_);
      if (++round > kRounds || (round > 3 && largest_ < 1.002 * previous)) return false;
      direction_ = image_;
      image_.setZero();
    }
    const Block block = rows.block(first);
    std::array<double, kMaxBlockRows> z{};
    kernel::linearScores(block, direction_.data(), z.data());
    for (int i = 0; i < block.paddedCount(); ++i) z[i] = i < block.count ? share * z[i] : 0;
    kernel::addWeightedRows(block, z.data(), image_.data());
    if (round == 1) total_ += share * (block.count + dense::dot(block.x, block.x, block.paddedCount() * block.width));
    agenda.budget().spend(3.0 * block.count * (block.width + 4));
    first = (first + block.count) % rows.count();
    return true;
  });
}

}  // namespace logit

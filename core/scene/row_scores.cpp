#include "core/scene/row_scores.hpp"

#include "core/kernel/linear.hpp"

namespace logit {

RowScores::RowScores(const Design& design, const Vector& weights)
    : design_(design),
      trained_(design.trainedWeights(weights)),
      model_(design.terms(), weights, design.classCount()),
      z_(kMaxBlockRows, design.classCount()) {
  const Vector bounds = design.terms().bounds(design.data().largest()).cwiseMin(kMaxTerm);
  margin_ = 16 * kSumRounding * model_.weights().cwiseAbs().rowwise().maxCoeff().dot(bounds);
  z_.col(0).setZero();
}

void RowScores::score(const Rows& rows, int first, int end) {
  for (int row = first; row < end;) {
    const Block block = rows.block(row, end);
    const double* weights = trained_.data();
    for (int k = firstScored(design_.classCount()); k < z_.cols(); ++k, weights += rows.termCount()) {
      kernel::linearScores(block, weights, &z_(row - first, k));
    }
    row += block.count;
  }
}

}  // namespace logit

#include "core/exact/hessian_root.hpp"

#include <algorithm>
#include <utility>

#include "core/exact/streaming_qr.hpp"

namespace logit {
namespace {

/** With a row for each row of the data, and a column for each class. */
Task<Matrix> allProbabilities(const Objective& objective) {
  const Rows& rows = objective.rows();
  Scores scores(rows.termCount(), objective.classCount());
  scores.setWeights(objective.weights());
  Matrix probabilities(rows.count(), scores.classCount());
  for (int first = 0; first < rows.count();) {
    const Block block = rows.block(first);
    scores.predict(block);
    for (int k = 0; k < scores.classCount(); ++k) {
      std::copy_n(scores.probabilities(k), block.count, &probabilities(first, k));
    }
    first += block.count;
    co_await Spend(2 * scores.work(block));
  }
  co_return probabilities;
}

}  // namespace

Task<Matrix> hessianRoot(const Objective& objective, const std::vector<int>& terms, double floor) {
  const int classes = objective.classCount();
  const auto size = static_cast<Eigen::Index>(terms.size());
  Matrix p = co_await allProbabilities(objective);
  const Design& design = objective.design();
  for (int i = 0; design.weighted() && i < p.rows(); ++i)
    p.row(i) *= std::sqrt(design.classWeight(objective.rows().label(i)));
  // Over centred weights, Σₖ θₖ² is the sum over the pairs of (θₗ − θₖ)² / K.
  const Vector ridge = (objective.penalty().ridge()(terms).array() / scoreCount(classes) + floor).sqrt();

  StreamingQr stack(Vector::Zero(size * scoreCount(classes)));
  for (int l = 1; l < classes; ++l) {
    for (int k = 0; k < l; ++k) {
      const Vector factors = (p.col(k).cwiseProduct(p.col(l)) / objective.rows().count()).cwiseSqrt();
      StreamingQr pair(ridge);
      co_await pair.add(objective.rows(), terms, factors, 1);
      if (classes == 2) co_return pair.r();

      Matrix rows = Matrix::Zero(size, size * classes);
      rows.middleCols(l * size, size) = pair.r();
      if (k > 0) rows.middleCols(k * size, size) = -pair.r();
      co_await stack.add(std::move(rows));
    }
  }
  co_return stack.r();
}

}  // namespace logit

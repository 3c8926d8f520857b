#pragma once

#include "core/objective/scores.hpp"
#include "core/support/job.hpp"
#include "core/terms/rows.hpp"

namespace logit {

/** How much a pass finds. Each includes those before it. */
enum class Want : std::uint8_t { kLoss, kGradient, kHessian };

/**
 * The unpenalised loss and its derivatives, summed in one pass, a strip of rows at a time:
 *
 *   J = (1/m) Σᵢ −ln P(yᵢ)      ∇J = (1/m) Σᵢ (hᵢ − yᵢ)xᵢ      ∇²J = (1/m) Σᵢ hᵢ(1 − hᵢ)xᵢxᵢᵀ
 *
 * Long data is cut into stretches, which every other pass takes backwards, so that it begins with the rows that are
 * still in the cache. Each stretch has its own sums, so the direction changes no bit of the result.
 */
class Loss {
 public:
  Loss(int termCount, int classes);

  /** Begins a pass. Its rows come from `advance`, or one block at a time from `add`. */
  void start(const Vector& weights, Want want);
  /** Adds the rows that this pass has not yet seen. True when there are none left. */
  bool advance(const Rows& rows, Budget& budget);
  void add(const Block& block, Budget& budget, int stretch = 0);

  /** Means over the rows added so far. */
  [[nodiscard]] double value() const { return mean(0); }
  void gradient(Vector& result) const;
  void hessian(Matrix& result) const;

 private:
  void addCurvature(const Block& block, Budget& budget);
  [[nodiscard]] double mean(Eigen::Index sum) const;

  int termCount_;
  int stripRows_;
  int stretchRows_;
  Scores scores_;
  Want want_ = Want::kLoss;
  int rowCount_ = 0;
  bool backwards_ = false;
  int stretchesDone_ = 0;
  int rowInStretch_ = 0;
  /** For each stretch, a column that holds the sum of its loss, and then of its gradient. */
  Matrix sums_;
  /** For each pair of classes k < l, a column that holds the square Σᵢ P(k)P(l)xᵢxᵢᵀ. */
  Matrix pairSums_;
};

}  // namespace logit

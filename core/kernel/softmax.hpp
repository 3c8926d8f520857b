#pragma once

#include "core/kernel/block.hpp"
#include "core/kernel/row_step.hpp"

namespace logit::kernel {

// The scores of class k start at z + k · kMaxBlockRows, and so do its probabilities.

/** Adds Σᵢ −ln P(yᵢ), and replaces each score by its residual P(k) − [y = k] (the padding by 0). */
void addSoftmaxLoss(const Block& block, int classes, double* z, simd::LossSum& loss);

void softmaxProbabilities(const double* z, int count, int classes, double* probabilities);

/** Takes a step for each row in turn, on a run of padded weights for each class. Gives the last row's residuals. */
void takeSoftmaxSteps(const RowList& rows, int classes, const RowStep& step, double* weights, double* lastResiduals);

}  // namespace logit::kernel

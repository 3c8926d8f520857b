#pragma once

#include "core/kernel/block.hpp"

namespace logit::kernel {

// The scores of class k start at z + k · kMaxBlockRows, and so do its probabilities.

/** Returns Σᵢ −ln P(yᵢ), and replaces each score by its residual P(k) − [y = k] (the padding by 0). */
double softmaxLoss(const Block& block, int classes, double* z);

void softmaxProbabilities(const double* z, int count, int classes, double* probabilities);

}  // namespace logit::kernel

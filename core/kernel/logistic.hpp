#pragma once

#include "core/kernel/block.hpp"
#include "core/kernel/row_step.hpp"

namespace logit::kernel {

/** Adds Σᵢ −ln P(yᵢ) for two classes, and replaces each score z by its residual h − y (the padding by 0). */
void addLogisticLoss(const Block& block, double* z, simd::LossSum& loss);

/** Writes 1 − h for each row, and h `kMaxBlockRows` further on. Each keeps its digits however small it is. */
void logisticProbabilities(const double* z, int count, double* probabilities);

/** Takes a step for each row in turn, on padded weights. Gives the last row's residual. */
void takeLogisticSteps(const RowList& rows, const RowStep& step, double* weights, double* lastResidual);

/**
 * As `logisticProbabilities`, but from residuals and so with no exponential. A row's two may change places.
 * False if a residual is so near ±1 that digits are lost.
 */
bool probabilitiesFromResiduals(const double* residuals, int count, double* probabilities);

}  // namespace logit::kernel

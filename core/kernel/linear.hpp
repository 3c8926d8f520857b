#pragma once

#include "core/kernel/block.hpp"

namespace logit::kernel {

// Weights and sums have 1 + width entries, the bias first. Arrays with an entry for each row are padded (`kRowGroup`).

/** zᵢ = θᵀxᵢ */
void linearScores(const Block& block, const double* weights, double* z);

/** sums += Σᵢ cᵢxᵢ, for the leading 1 and the first `columns` (an even number) after it. The padding of c is zero. */
void addWeightedRows(const Block& block, const double* c, int columns, double* sums);

/** sums += Σᵢ aᵢbᵢxᵢxᵢᵀ, on and below the diagonal of a row-major square of side 1 + width. */
void addOuterProducts(const Block& block, const double* a, const double* b, double* sums);

}  // namespace logit::kernel

#pragma once

#include "core/kernel/block.hpp"

namespace logit::kernel {

// Weights and sums have an entry for each term, the bias first. Arrays with an entry for each row are padded to tiles.

/** zᵢ = θᵀxᵢ */
void linearScores(const Block& block, const double* weights, double* z);

/** sums += Σᵢ cᵢxᵢ. The padding of c is zero. */
void addWeightedRows(const Block& block, const double* c, double* sums);

/** sums += Σᵢ aᵢbᵢxᵢxᵢᵀ, on and below the diagonal of a row-major square. */
void addOuterProducts(const Block& block, const double* a, const double* b, double* sums);

}  // namespace logit::kernel

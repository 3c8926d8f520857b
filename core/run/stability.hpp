#pragma once

#include <span>

#include "core/support/settings.hpp"

namespace logit {

/**
 * Whether a run that has not converged is failing to settle. docs/diagnosis.md gives the rules in words.
 *
 * `swings[t]` is |∇J(θₜ) · (θₜ − θₜ₋₁)|, how much the move to θₜ could change the loss. It exposes weights that leap
 * between two places of equal loss. `guessingLoss` is the loss at zero weights.
 */
bool isUnstable(Method method, std::span<const double> losses, std::span<const double> swings, double guessingLoss);

}  // namespace logit

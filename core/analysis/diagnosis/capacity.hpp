#pragma once

#include <optional>

#include "core/run/run.hpp"

// Is the model too stiff for the data, or too free? Each search fits the alternatives to find out.
namespace logit {

/** A higher degree that gains more than chance would, and gets clearly more rows right. */
Task<std::optional<int>> betterDegree(const Design& design, const Settings& settings);

/** A larger λ that does worse than a run on the training rows, but clearly better on the test rows. */
Task<std::optional<double>> betterLambda(const Run& run);

/** The settings with this λ, and a norm that their optimiser can take. */
Settings penalised(Settings settings, double lambda);

}  // namespace logit

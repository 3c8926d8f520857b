#pragma once

namespace logit {

constexpr int kMaxRows = 1'000'000;
constexpr int kMaxCells = 50'000'000;
constexpr int kMaxWeights = 1'000;
constexpr int kMaxClasses = 20;
constexpr int kMaxDegree = 10;
constexpr int kMaxIterations = 1'000'000;

/** The largest size of a term. A sum of `kMaxRows` such terms is still finite. */
constexpr double kMaxTerm = 1e300;

/** Two classes share one score. More have one each. */
constexpr int scoreCount(int classes) { return classes == 2 ? 1 : classes; }

/** Refuses a problem that is too large. It takes doubles so that no count can wrap round on its way here. */
void checkSize(double rows, double terms, int classes);

}  // namespace logit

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

/** A number under this share of the parts that it was summed from is their rounding: four units in the last place. */
constexpr double kSumRounding = 0x1p-50;

/** Two classes share one score. More have one each. */
constexpr int scoreCount(int classes) { return classes == 2 ? 1 : classes; }
/** The first class that has weights: with two classes, class 0 has none. */
constexpr int firstScored(int classes) { return classes - scoreCount(classes); }

/** Refuses a problem that is too large. It takes doubles so that no count can wrap round on its way here. */
void checkSize(double rows, double terms, int classes);

}  // namespace logit

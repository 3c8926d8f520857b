#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/analysis/diagnosis/advice.hpp"
#include "core/analysis/diagnosis/capacity.hpp"
#include "core/analysis/diagnosis/overlap.hpp"
#include "core/analysis/diagnosis/progress.hpp"

namespace logit {

enum class Finding : std::uint8_t {
  kConverged,
  kDescending,
  kAlphaTooLarge,
  kAlphaTooSmall,
  kTooFewIterations,
  kBadlyScaled,
  kSeparated,
  kQuasiSeparated,
  kNeedsMoreTerms,
  kOverfitting,
};

enum class Cure : std::uint8_t {
  kLowerAlpha,
  kRaiseAlpha,
  kMoreIterations,
  kStandardize,
  kUseNewton,
  kAddOverlap,
  kAddPenalty,
  kRaiseDegree,
};

struct Remedy {
  Cure cure;
  /** The run's settings, with the change made. */
  Settings settings;
  /** Rows to append: each one's features, then its class. */
  std::vector<double> rows{};
};

/** What became of a run, and what to change. The run and the fit of its objective must be finished, and outlive it. */
class Diagnosis : public Job {
 public:
  Diagnosis(const Run& run, const Fit& fit);

  bool advance(Budget& budget) override { return agenda_.advance(budget); }

  [[nodiscard]] Finding finding() const { return finding_; }
  /** Under the run's reduction. */
  [[nodiscard]] double gap() const { return std::max(0.0, run_.losses().back() - fit_.loss()); }
  /** Not finite where it cannot be told. */
  [[nodiscard]] double moreIterations() const { return moreIterations_; }
  /** The best first. */
  [[nodiscard]] const std::vector<Remedy>& remedies() const { return remedies_; }

 private:
  void judge();
  void judgeDegree();
  void offerOverlap();
  void offerPenalty();
  void judgePace();
  void judgeLength();
  void offer(Cure cure, const Design& design, const Settings& settings);
  void finishOffer();
  void offerNewton();
  void expect(double iterations);

  const Run& run_;
  const Fit& fit_;
  const Design& design_;
  const Settings& settings_;
  Progress progress_;
  bool near_;
  bool unstable_;

  Agenda agenda_;
  std::optional<Tally> tally_;
  std::optional<PenaltySearch> penaltySearch_;
  std::optional<DegreeSearch> degreeSearch_;
  std::optional<Overlap> overlap_;
  std::optional<Advice> advice_;

  Finding finding_ = Finding::kDescending;
  double moreIterations_;
  std::vector<Remedy> remedies_;
};

}  // namespace logit

#pragma once

#include <optional>

#include "core/analysis/diagnosis/rehearsal.hpp"

namespace logit {

/** The best α and iteration count for some settings as they are and, if they use raw terms, for standardised ones. */
class Advice {
 public:
  /** The design gives the training rows. Its degree need not be that of the settings. */
  Advice(Agenda& agenda, const Design& design, const Settings& settings);

  /** Rehearses both. α for the settings as they are stays at or below the ceiling. */
  void compare(double ceiling = 100);
  /** The same, unless the settings already get near the optimum. */
  void compareIfNeeded();

  Rehearsal& asTheyAre() { return *own_; }
  /** Whether raw terms would take thousands of iterations to get near, and standardised ones a tenth as many. */
  [[nodiscard]] bool badlyScaled() const;

  /** The settings with the α and iterations of the last rehearsal, as they are or standardised. */
  [[nodiscard]] Settings tuned(bool standardize) const;
  /** Standardised only if raw descent would crawl. */
  [[nodiscard]] Settings best() const;

 private:
  [[nodiscard]] double affordableIterations() const;

  Agenda& agenda_;
  const Design& design_;
  Settings settings_;
  Sample sample_;
  std::optional<Rehearsal> own_;
  std::optional<Rehearsal> scaled_;
  bool compared_ = false;
};

/** Settings that converge, for data that has just been loaded. The design must be finished, and outlive it. */
class Suggestion : public Job {
 public:
  Suggestion(const Design& design, const Settings& settings) : advice_(agenda_, design, settings) { advice_.compare(); }

  bool advance(Budget& budget) override { return agenda_.advance(budget); }
  [[nodiscard]] Settings settings() const { return advice_.best(); }

 private:
  Agenda agenda_;
  Advice advice_;
};

}  // namespace logit

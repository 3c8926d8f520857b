#pragma once

// A picture of any number of features in which every row is on the side of the boundary that the model puts it on.

#include "core/scene/row_scores.hpp"
#include "core/scene/surface.hpp"

namespace logit {

/**
 * Each row's place along the scores. With three classes, across is z₁ − z₀ and up is z₂ − z₀. Otherwise across is the
 * score of class `focus` less the best of the others, which for class 1 of two is z, and up is left to `Residue`.
 * The weights are in the data's own units. The design must be finished, and outlive it.
 */
class ScorePlaces : public TaskJob {
 public:
  ScorePlaces(const Design& design, const Vector& weights, int focus) : scores_(design, weights), focus_(focus) {}

  [[nodiscard]] const Vector& across() const { return across_; }
  [[nodiscard]] const Vector& up() const { return up_; }

 private:
  Task<> run() override;

  RowScores scores_;
  int focus_;
  Vector across_;
  Vector up_;
};

/** Each row's place along the first principal direction of what a class's score leaves of the standardised terms. */
class Residue : public TaskJob {
 public:
  /** The score is that of class `focus`, less the mean over the classes. The design must outlive it. */
  Residue(const Design& design, const Vector& weights, int focus);

  [[nodiscard]] const Vector& places() const { return places_; }
  [[nodiscard]] double bytes() const override { return 8.0 * design_.data().rowCount(); }

 private:
  Task<> run() override;

  const Design& design_;
  /** The score's weights after the bias, in the units that are trained on. */
  Vector slopes_;
  Vector places_;
};

/** Finds the rows that a slice draws in the region of another class than the model gives them. */
class Misplacement : public TaskJob {
 public:
  Misplacement(const Design& design, const Vector& weights, Slice slice, double threshold)
      : scores_(design, weights), slice_(std::move(slice)), cut_(formulas::logit(threshold)) {}

  /** 1 for each such row of the data. */
  [[nodiscard]] const Labels& rows() const { return rows_; }

 private:
  Task<> run() override;

  RowScores scores_;
  Slice slice_;
  double cut_;
  Labels rows_;
};

}  // namespace logit

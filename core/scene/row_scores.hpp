#pragma once

#include "core/formulas.hpp"
#include "core/terms/design.hpp"
#include "core/terms/model.hpp"

namespace logit {

/**
 * The scores of a design's rows, at the kernel's speed and with the model's own ties. The way through standardised
 * units adds rounding, so a row that is close to a tie is scored afresh in the data's own units.
 */
class RowScores {
 public:
  /** The weights are in the data's own units. The design must be finished, and outlive it. */
  RowScores(const Design& design, const Vector& weights);

  [[nodiscard]] const Design& design() const { return design_; }
  Model& model() { return model_; }

  /** Mends the scores `z` that a row of the data got in the units that are trained on. */
  void settle(Vector& z, int row) {
    if (nearTie(z)) z = model_.scores(design_.data().row(row), row);
  }

  /** Calls `visit(row, z)` for each row of a set, with its number in the data and every class's score. */
  template <typename Visit>
  Task<> forEach(RowSet set, Visit visit) {
    const Rows& rows = design_.rows(set);
    const double rowWork = 2.0 * (design_.weightCount() + 10 * design_.classCount());
    return inBlocks(rows.count(), rowWork, [this, &rows, set, visit, next = 0](int first, int end) mutable {
      const std::uint8_t* heldOut = design_.heldOut().data();
      const int wanted = set == RowSet::kTest ? 1 : 0;
      score(rows, first, end);
      int row = next;
      for (int i = 0; i < end - first; ++i, ++row) {
        while (heldOut[row] != wanted) ++row;
        const Row z{&z_(i, 0), static_cast<int>(z_.cols())};
        if (nearTie(z)) z_.row(i) = model_.scores(design_.data().row(row), row);
        visit(row, z);
      }
      next = row;
    });
  }

  /** One row's scores, where the kernel left them. */
  struct Row {
    const double* first;
    int classes;

    [[nodiscard]] int size() const { return classes; }
    double operator[](int k) const { return first[k * kMaxBlockRows]; }
  };

 private:
  void score(const Rows& rows, int first, int end);

  template <typename Scores>
  [[nodiscard]] bool nearTie(const Scores& z) const {
    if (z.size() == 2) return std::abs(z[1]) < margin_;
    const int best = formulas::predicted(z);
    for (int k = 0; k < z.size(); ++k) {
      if (std::abs(z[k]) < margin_ || (k != best && z[best] - z[k] < margin_)) return true;
    }
    return false;
  }

  const Design& design_;
  Vector trained_;
  Model model_;
  /** Well above the rounding of any row's scores, in either units. */
  double margin_;
  /** A column for each class. */
  Matrix z_;
};

}  // namespace logit

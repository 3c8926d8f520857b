#pragma once

#include "core/objective/loss.hpp"
#include "core/support/agenda.hpp"

namespace logit {

/**
 * The smooth objective in a basis's working terms: the mean loss plus ½ Σ ridgeⱼ · θⱼ², with a ridge for each term.
 * Softmax depends only on differences between classes, so class 0 is held still: its Hessian's diagonal is 0.
 */
class Criterion {
 public:
  Criterion(Agenda& agenda, int termCount, int classes);

  /** The rows must outlive the evaluation, and any use of it. */
  void evaluate(const Rows& rows, const Vector& weights, Want want);

  Vector& ridge() { return ridge_; }
  /** Of the last evaluation. Under softmax the weights are centred. */
  [[nodiscard]] const Rows& rows() const { return *rows_; }
  [[nodiscard]] const Vector& weights() const { return weights_; }
  [[nodiscard]] double value() const { return value_; }
  [[nodiscard]] const Vector& gradient() const { return gradient_; }
  /** From the last evaluation that wanted it. */
  Matrix& hessian() { return hessian_; }

 private:
  void finish();

  Agenda& agenda_;
  int scores_;
  Vector ridge_;
  Loss loss_;
  const Rows* rows_ = nullptr;
  Want want_ = Want::kGradient;
  Vector weights_;
  double value_ = 0;
  Vector gradient_;
  Matrix hessian_;
};

}  // namespace logit

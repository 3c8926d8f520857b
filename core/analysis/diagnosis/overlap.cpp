#include "core/analysis/diagnosis/overlap.hpp"

#include <algorithm>
#include <cmath>

#include "core/objective/scores.hpp"

namespace logit {
namespace {

/** To two or three digits of the feature's range, as a person would type it. */
double tidy(double value, double range) {
  double steps = 1;
  while (range * steps < 100 && steps < 1e15) steps *= 10;
  return range * steps < 100 ? value : std::rint(value * steps) / steps + 0.0;
}

}  // namespace

Overlap::Overlap(Agenda& agenda, const Design& design, const Fit& fit, const Settings& settings)
    : agenda_(agenda), original_(design.data()), settings_(settings) {
  settings_.classes = design.classCount();
  // Each row costs a fit, so large data gets fewer tries, and none of them may pass a limit.
  const int rows = original_.rowCount();
  const double affordable = std::clamp(1e8 / (1.0 * rows * design.weightCount() * design.weightCount()), 3.0,
                                       12.0 + settings_.classes.value());
  mostRows_ = std::min(static_cast<int>(affordable), std::min(kMaxRows, kMaxCells / design.termCount()) - rows);
  chooseHost(design, fit);
}

/** Picks a training row and a rival class that the direction clearly sets apart. */
void Overlap::chooseHost(const Design& design, const Fit& fit) {
  current_ = &design.data();
  if (current_->rowCount() - original_.rowCount() >= mostRows_) return;
  host_ = -1;
  Scores scores(design.termCount(), design.classCount());
  scores.setWeights(design.scaling().toTrained(fit.weights()));
  agenda_.repeat([this, &design, scores, first = 0, row = 0]() mutable {
    const Block block = design.training().block(first);
    scores.predict(block);
    agenda_.budget().spend(4 * scores.work(block));
    for (int i = 0; i < block.count; ++i, ++row) {
      while (design.heldOut()[row] != 0) ++row;
      for (int rival = 0; rival < design.classCount(); ++rival) {
        const double margin = scores.score(i, block.y[i]) - scores.score(i, rival);
        // The row nearest the boundary gives the mildest overlap. If that fails, any will do. Too few rows enclose
        // nothing.
        const double preference = rows_.empty() && settings_.degree == 1 ? margin : random_.uniform();
        const double rank =
            preference * (design.classCounts()[block.y[i]] < 3 ? 1e6 / design.classCounts()[block.y[i]] : 1);
        if (margin < 1e-9 || (host_ >= 0 && rank >= hostRank_)) continue;
        host_ = row;
        guest_ = rival;
        hostRank_ = rank;
      }
    }
    first += block.count;
    return first < design.training().count();
  });
  agenda_.then(this, &Overlap::survey);
}

void Overlap::survey() {
  if (host_ < 0) return;
  features_.clear();
  for (int j = 0; j < current_->featureCount(); ++j)
    features_.push_back({current_->row(host_)[j], current_->row(host_)[j]});
  agenda_.forEach(current_->rowCount(), 20.0 * current_->featureCount(), [this](int row) {
    const int label = current_->y()[row];
    const double share = label == current_->y()[host_] ? 1.0 / current_->classCounts()[label] : 0;
    for (int j = 0; j < current_->featureCount(); ++j) {
      const double value = current_->row(row)[j];
      Feature& feature = features_[j];
      feature.least = std::min(feature.least, value);
      feature.most = std::max(feature.most, value);
      feature.mean += value / current_->rowCount();
      feature.towardsClass += share * (value - current_->row(host_)[j]);
      feature.indicator &= value == 0 || value == 1;
    }
  });
  agenda_.then(this, &Overlap::addRow);
}

void Overlap::addRow() {
  const int width = original_.featureCount();
  const bool alone = current_->classCounts()[current_->y()[host_]] == 1;
  // The middle of a curved class may lie outside it, so there the row stays close to its host.
  const double share = settings_.degree == 1 ? 0.4 : 0.1;
  for (int j = 0; j < width; ++j) {
    const Feature& feature = features_[j];
    const double value = current_->row(host_)[j];
    const double moved = value + share * (alone ? feature.mean - value : feature.towardsClass);
    rows_.push_back(feature.indicator || moved == value ? value : tidy(moved, feature.most - feature.least));
  }
  rows_.push_back(guest_);

  const int count = original_.rowCount() + static_cast<int>(rows_.size()) / (width + 1);
  refit_.reset();
  data_.emplace(count, width);
  agenda_.forEach(count, 10.0 * width + 100, [this, width](int row) {
    const int added = row - original_.rowCount();
    const double* x = added < 0 ? original_.row(row) : &rows_[added * (width + 1)];
    const auto label = added < 0 ? original_.y()[row] : static_cast<std::uint8_t>(x[width]);
    data_->append({x, static_cast<std::size_t>(width)}, {&label, 1});
  });
  agenda_.then(this, &Overlap::check);
}

void Overlap::check() {
  if (!refit_) {
    refit_.emplace(agenda_, *data_, settings_);
    return agenda_.then(this, &Overlap::check);
  }
  ended_ = refit_->fit().separation() == Separation::kNone;
  if (!ended_) chooseHost(refit_->design(), refit_->fit());
}

}  // namespace logit

#include "core/exact/hessian_root.hpp"

#include <cmath>
#include <utility>

#include "core/kernel/dense.hpp"

namespace logit {

HessianRoot::HessianRoot(Agenda& agenda, Criterion& criterion, const std::vector<int>& terms, int classes)
    : agenda_(agenda),
      criterion_(criterion),
      terms_(terms),
      scores_(static_cast<int>(criterion.ridge().size()), classes),
      pair_(agenda),
      stack_(agenda) {}

void HessianRoot::find(double floor) {
  floor_ = floor;
  row_ = k_ = l_ = 0;
  scores_.setWeights(criterion_.weights());
  probabilities_ = dense::zeros(criterion_.rows().count(), scores_.classCount());
  if (scores_.classCount() > 2) stack_.start(static_cast<Eigen::Index>(terms_.size()) * scores_.classCount());
  agenda_.repeat([this] { return row_ < probabilities_.rows() ? nextBlock() : nextPair(); });
}

bool HessianRoot::nextBlock() {
  const Block block = criterion_.rows().block(row_);
  scores_.predict(block);
  agenda_.budget().spend(2 * scores_.work(block));
  const double share = 1 / std::sqrt(criterion_.rows().count());
  for (int k = 0; k < scores_.classCount(); ++k) {
    dense::add(&probabilities_(row_, k), share, scores_.probabilities(k), block.count);
  }
  row_ += block.count;
  return true;
}

bool HessianRoot::nextPair() {
  const int classes = scores_.classCount();
  if (++k_ >= l_) k_ = 0, ++l_;
  if (l_ == classes) return false;

  // Over centred weights, Σₖ θₖ² is the sum over the pairs of (θₗ − θₖ)² / K.
  pair_.start(static_cast<Eigen::Index>(terms_.size()));
  for (int j = 0; j < pair_.r().cols(); ++j) {
    pair_.r()(j, j) = std::sqrt(criterion_.ridge()[terms_[j]] / scoreCount(classes) + floor_);
  }
  pair_.add(criterion_.rows(), terms_, 1, &probabilities_(0, k_), &probabilities_(0, l_));
  if (classes > 2) agenda_.then(this, &HessianRoot::stackPair);
  return true;
}

void HessianRoot::stackPair() {
  const Matrix& root = pair_.r();
  Matrix rows = dense::zeros(root.rows(), stack_.r().cols());
  dense::add(&rows(0, l_ * root.cols()), 1, root.data(), root.size());
  if (k_ > 0) dense::add(&rows(0, k_ * root.cols()), -1, root.data(), root.size());
  stack_.add(std::move(rows));
}

}  // namespace logit

#include "core/terms/rows.hpp"

namespace logit {

Rows::Rows(int count, int termCount)
    : count_(count),
      termCount_(termCount),
      blockRows_(blockRows(rowWidth(termCount))),
      x_(roundUp(count, kRowGroup), rowWidth(termCount)),
      y_(roundUp(count, kRowGroup)) {
  std::fill(terms(count), x_.data() + x_.size(), 0.0);
}

}  // namespace logit

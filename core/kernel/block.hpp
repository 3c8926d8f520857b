#pragma once

#include <algorithm>
#include <cstdint>

namespace logit {

/** The kernels take rows this many at a time, so arrays with an entry for each row are padded to a multiple of it. */
constexpr int kRowGroup = 4;
constexpr int kMaxBlockRows = 256;

constexpr int roundUp(int count, int multiple) { return (count + multiple - 1) / multiple * multiple; }

/** The numbers stored for a row of this many terms: the leading 1 is left out, and a zero pads the rest to pairs. */
constexpr int rowWidth(int terms) { return roundUp(terms - 1, 2); }

/** As many rows as stay in a 32 KB cache between the scores and the gradient. */
constexpr int blockRows(int width) { return std::clamp(3584 / std::max(width, 1) / 16 * 16, 16, kMaxBlockRows); }

/** Consecutive rows of terms, `width` numbers each. Finite numbers and labels follow them up to a whole `kRowGroup`. */
struct Block {
  const double* x;
  const std::uint8_t* y;
  int count;
  int width;
};

}  // namespace logit

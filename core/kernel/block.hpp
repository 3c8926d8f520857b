#pragma once

#include <algorithm>
#include <cstdint>

namespace logit {

/**
 * Rows are stored in tiles of this many, column by column: x₁ of eight rows, then x₂ of the same eight, and so on. The
 * leading 1 is left out. A pass then reads memory strictly in order, and each vector holds one quantity for two rows.
 * Arrays with an entry for each row are padded to whole tiles.
 */
constexpr int kTileRows = 8;
constexpr int kMaxBlockRows = 256;

constexpr int roundUp(int count, int multiple) { return (count + multiple - 1) / multiple * multiple; }

/** How many rows, in whole tiles and at most a block, hold about this many numbers. */
constexpr int rowsHolding(int numbers, int width) {
  return std::clamp(numbers / std::max(width, 1) / kTileRows * kTileRows, kTileRows, kMaxBlockRows);
}

/** The terms of one row of a tile, after its leading 1. */
template <typename Number>
struct RowTerms {
  Number* first;

  Number& operator[](int column) const { return first[column * kTileRows]; }
};

/** One or more consecutive rows of `width` stored terms. Finite numbers and labels follow them up to a whole tile. */
struct Block {
  const double* x;
  const std::uint8_t* y;
  int count;
  int width;

  [[nodiscard]] int paddedCount() const { return roundUp(count, kTileRows); }

  /** Up to `rows` rows from `first` on, which begins a tile. */
  [[nodiscard]] Block part(int first, int rows) const {
    return {x + first * width, y + first, std::min(rows, count - first), width};
  }
};

}  // namespace logit

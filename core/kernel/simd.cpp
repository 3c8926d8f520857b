#include "core/kernel/simd.hpp"

namespace logit::simd {

constinit const Constants kConstants{
    .signBit = both(-0.0),
    .half = both(0.5),
    .one = both(1),
    .lowest = both(-709),
    .rounder = both(0x1.8p48),
    // Padé's 120, 12 and 60, moved so that the ratio is exact at Chebyshev's nodes of the range of r. That takes its
    // error from 3e-16 to 7e-18.
    .even0 = both(120.00146485368418),
    .even2 = both(12.000122070146931),
    .odd1 = both(60.000732426842035),
};

const ExponentialTable kExponentials = [] {
  ExponentialTable table{};
  // Below exp(−708), doubles lose digits and their arithmetic is slow.
  for (int k = 0; k <= 708 * 16; ++k) table[k] = std::exp(-k / 16.0);
  return table;
}();

}  // namespace logit::simd

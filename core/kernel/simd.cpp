#include "core/kernel/simd.hpp"

namespace logit::simd {

constinit const Constants kConstants{
    .signBit = both(-0.0),
    .half = both(0.5),
    .one = both(1),
    .lowest = both(-709),
    .log2e = both(1.4426950408889634),
    .rounder = both(0x1.8p52 + 1023),
    // ln 2 in two parts. The first is short, so that its product with k is exact (Cody and Waite).
    .ln2High = both(0x1.62e42feep-1),
    .ln2Low = both(0x1.a39ef35793c76p-33),
    // Padé's 30240, 3360, 30, 15120 and 420, moved so that the ratio is exact at Chebyshev's nodes of the range of r.
    .even0 = both(30264.522945415803),
    .even2 = both(3362.6273789888664),
    .even4 = both(30.014590375843735),
    .odd1 = both(15132.261472707902),
    .odd3 = both(420.29190010215063),
};

}  // namespace logit::simd

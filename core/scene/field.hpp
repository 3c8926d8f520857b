#pragma once

#include "core/scene/surface.hpp"

namespace logit {

/** The likeliest class and its probability at the centres of a grid's cells, row by row from the top left. */
struct Field {
  Labels classes;
  std::vector<float> confidence;
};

Field sampleField(Surface& surface, int columns, int rows);

/** Each class's probability in turn, at `count` even steps across the bottom of the slice, both ends included. */
Vector sampleCurves(Surface& surface, int count);

}  // namespace logit

#include "core/scene/field.hpp"

#include "core/objective/scores.hpp"

namespace logit {

Field sampleField(Surface& surface, int columns, int rows) {
  const auto cells = static_cast<std::size_t>(columns) * rows;
  Field field{Labels(cells), std::vector<float>(cells)};
  std::uint8_t* classes = field.classes.data();
  float* confidence = field.confidence.data();
  const Rows terms = surface.termsAcross(0.5 / columns, 1.0 / columns, columns);
  Scores scores(surface.termCount(), surface.classCount());
  for (int row = 0; row < rows; ++row) {
    scores.setWeights(surface.weightsAcross(1 - (row + 0.5) / rows));
    for (int first = 0; first < columns;) {
      const Block block = terms.block(first);
      scores.predict(block);
      for (int i = 0; i < block.count; ++i, ++first) {
        const int best = scores.predicted(i);
        *classes++ = static_cast<std::uint8_t>(best);
        *confidence++ = static_cast<float>(scores.probability(i, best));
      }
    }
  }
  return field;
}

Vector sampleCurves(Surface& surface, int count) {
  Vector curves(count * surface.classCount());
  const Rows terms = surface.termsAcross(0, 1.0 / std::max(count - 1, 1), count);
  Scores scores(surface.termCount(), surface.classCount());
  scores.setWeights(surface.weightsAcross(0));
  for (int first = 0; first < count;) {
    const Block block = terms.block(first);
    scores.predict(block);
    for (int k = 0; k < surface.classCount(); ++k) {
      std::copy_n(scores.probabilities(k), block.count, &curves[k * count + first]);
    }
    first += block.count;
  }
  return curves;
}

}  // namespace logit

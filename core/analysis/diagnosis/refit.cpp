#include "core/analysis/diagnosis/refit.hpp"

namespace logit {

Refit::Refit(Agenda& agenda, const Dataset& data, const Settings& settings) : design_(data, settings) {
  agenda.await(design_);
  agenda.repeat([this, &agenda, settings] {
    agenda.await(fit_.emplace(design_, settings));
    return false;
  });
}

}  // namespace logit

#include "core/analysis/diagnosis/advice.hpp"

#include <algorithm>

namespace logit {
namespace {

/** Iterations that count as a crawl: to get near the optimum, and to converge. */
constexpr double kCrawlToNear = 2000;
constexpr double kCrawlToConverge = 10'000;
/** The end of the slider. */
constexpr double kLeastAlpha = 1e-4;
/** About a second and a half of a run. */
constexpr double kAffordableWork = 8e9;

}  // namespace

Advice::Advice(Agenda& agenda, const Design& design, const Settings& settings)
    : agenda_(agenda), design_(design), settings_(settings), sample_(design, settings, kCrawlToNear, 6e7) {
  agenda.await(sample_);
  own_.emplace(agenda, design, sample_, false);
}

void Advice::compare(double ceiling) {
  compared_ = true;
  if (settings_.standardize || settings_.optimizer == Method::kNewton) return own_->tune(ceiling);
  scaled_.emplace(agenda_, design_, sample_, true).tune(100);
  agenda_.repeat([this, ceiling] {
    // Beyond this, raw terms have lost, and there is no need to see by how much.
    own_->tune(ceiling, std::max(kCrawlToConverge, 10 * scaled_->outcome().needed));
    return false;
  });
}

void Advice::compareIfNeeded() {
  own_->tryOut(settings_.alpha, settings_.iterations);
  agenda_.repeat([this] {
    if (own_->outcome().restless || own_->outcome().needed > settings_.iterations) compare();
    return false;
  });
}

bool Advice::badlyScaled() const {
  if (!scaled_) return false;
  const Rehearsal::Outcome& raw = own_->outcome();
  const Rehearsal::Outcome& scaled = scaled_->outcome();
  const bool crawls = raw.needed > kCrawlToNear;
  // Where both are slow their forecasts are rough, and the α that each can bear says more.
  return (crawls && raw.needed > 10 * scaled.needed) ||
         ((crawls || raw.alpha < kLeastAlpha) && scaled.alpha > 100 * raw.alpha);
}

double Advice::affordableIterations() const {
  const double rows = settings_.optimizer == Method::kStochastic ? settings_.batchSize : design_.training().count();
  const double terms = Terms::countFor(design_.data().featureCount(), settings_.degree);
  return roundedDown(std::max(20.0, kAffordableWork / (2 * rows * (terms + 10) * scoreCount(design_.classCount()))));
}

Settings Advice::tuned(bool standardize) const {
  const Rehearsal::Outcome& outcome = (standardize && scaled_ ? *scaled_ : *own_).outcome();
  Settings settings = settings_;
  settings.standardize |= standardize;
  if (settings.optimizer != Method::kNewton) settings.alpha = outcome.alpha;
  // Getting near is worth a wait. The last digits are not.
  const double worthwhile = std::max(affordableIterations(), roundedUp(2 * outcome.needed));
  settings.iterations = static_cast<int>(std::min<double>({outcome.ample, worthwhile, kMostSuggested}));
  return settings;
}

Settings Advice::best() const {
  if (!compared_) return settings_;
  const auto effort = [](const Rehearsal::Outcome& outcome) {
    return outcome.converges ? outcome.ample : 50 * outcome.needed;
  };
  const double crawl = std::min(kCrawlToConverge, affordableIterations());
  const bool crawls = scaled_ && effort(own_->outcome()) > std::max(crawl, 2 * effort(scaled_->outcome()));
  Settings settings = tuned(crawls || badlyScaled());
  settings.iterations = static_cast<int>(std::min<double>(settings.iterations, affordableIterations()));
  return settings;
}

}  // namespace logit

#pragma once

#include <optional>
#include <vector>

#include "core/analysis/diagnosis/refit.hpp"
#include "core/support/random.hpp"

namespace logit {

/**
 * Finds rows that end a separation. Each is placed among the rows of another class, so that it contradicts the present
 * separating direction, until a refit shows that none is left. With straight boundaries one is usually enough: no line
 * can cut off a point that lies inside the other class.
 */
class Overlap {
 public:
  Overlap(Agenda& agenda, const Design& design, const Fit& fit, const Settings& settings);

  /** The design with the new rows, or null if a few were not enough. */
  [[nodiscard]] const Design* design() const { return ended_ ? &refit_->design() : nullptr; }
  /** Each row's features, then its class. */
  [[nodiscard]] const std::vector<double>& rows() const { return rows_; }

 private:
  void chooseHost(const Design& design, const Fit& fit);
  void survey();
  void addRow();
  void check();

  Agenda& agenda_;
  const Dataset& original_;
  Settings settings_;
  int mostRows_;
  Random random_{0};

  /** The new row lies near row `host_` of this data, and has the class `guest_`. */
  const Dataset* current_ = nullptr;
  int host_ = -1;
  int guest_ = 0;
  double hostRank_ = 0;
  /** What the new row needs to know of a feature. */
  struct Feature {
    double least;
    double most;
    double mean = 0;
    /** The mean of the host's class, less the host. */
    double towardsClass = 0;
    bool indicator = true;
  };
  std::vector<Feature> features_;

  std::vector<double> rows_;
  std::optional<Dataset> data_;
  std::optional<Refit> refit_;
  bool ended_ = false;
};

}  // namespace logit

#pragma once

#include <vector>

#include "core/analysis/worksheet_rows.hpp"
#include "core/run/replay.hpp"

namespace logit {

/** One step of a run, written out from its rows to the new weights. Vectors have an entry for each weight. */
struct WorkedStep : Step {
  double termCount = 0;
  /** How many rows the step uses, those of the data that are listed, and their lines (`WorkedRows::writeLine`). */
  double rowCount = 0;
  std::vector<int> listed;
  std::vector<double> lines;
  /** The shares of the rows that are not listed, and of all of them. */
  Vector rest;
  Vector sum;
  /** The two parts of `gradient`: the sum under the run's reduction, and L2. */
  Vector fromRows;
  Vector fromPenalty;
  /** What the update rule remembered before the step. */
  Vector memory;
  /** −length · direction, and what L1 then added. */
  Vector move;
  Vector shrink;
  Vector afterInDataUnits;
};

/** Has the run's own optimiser take one more step, then adds that step's gradient up again row by row. */
class Worksheet : public Job {
 public:
  /**
   * Steps a finished replay on, which must outlive it. Up to `listed` rows in a row are written out, `chosen` among
   * them if the step uses it.
   */
  Worksheet(Replay& replay, int chosen, int listed);

  bool advance(Budget& budget) override;
  [[nodiscard]] const WorkedStep& result() const { return step_; }

 private:
  void findRows();
  void addRows(Budget& budget);
  void conclude();

  Replay& replay_;
  int chosen_;
  int listed_;
  WorkedRows worked_;
  WorkedStep step_;
  /** The step's rows by their numbers in the data, the place of the first that is listed, and of the next to add. */
  std::vector<int> rows_;
  int firstListed_ = 0;
  int next_ = 0;
};

}  // namespace logit

#pragma once

#include <vector>

#include "judge/mistakes.hpp"
#include "judge/outcome.hpp"

namespace zigzag::judge {

/// Holds a solution's answers against every model, and drops each model that ever differs.
class Diagnosis {
 public:
  Diagnosis();

  void observe(const Matrix& board, const Outcome& outcome);

  [[nodiscard]] bool has_suspects() const { return !suspects_.empty(); }

  /// The mistake, if just one is left and it has predicted several wrong answers; or null.
  [[nodiscard]] const Mistake* conclusion() const;

 private:
  struct Suspect {
    const Mistake* mistake;
    const Model* model;
    int predicted = 0;
  };

  std::vector<Suspect> suspects_;
};

}  // namespace zigzag::judge

#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge/evidence.hpp"
#include "judge/mistakes.hpp"

namespace zigzag::judge {

/// A mistake that a solution makes.
struct Fault {
  const Mistake* mistake;
  Model model{};  ///< With this mistake alone.
  // The simplest board that shows it, and what the solution answered there.
  Matrix board{};
  int expected = 0;
  std::optional<std::int64_t> answer{};
};

struct Diagnosis {
  std::vector<Fault> faults{};  ///< Only if no other mistakes give the same answers.
  std::vector<Part> parts{};    ///< Only if sure.
  std::vector<std::string> clues{};
};

/// Looks for the fewest mistakes, one or two, that give every outcome. Failing that, it looks at
/// the simplest kind of board on which the solution goes wrong.
[[nodiscard]] Diagnosis diagnose(const Evidence& evidence);

}  // namespace zigzag::judge

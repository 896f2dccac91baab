#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "design/requirements.hpp"

namespace zigzag::design {

struct Result {
  std::optional<Board> board;  ///< Only if it meets the requirements.
  std::string shortfall;       ///< Otherwise how near the search came, as a clause.
};

/// Throws std::invalid_argument if the cells cannot hold the shortcuts, or the rules do not fit.
void check(const Requirements& wanted);

/// Searches by annealing for a legible board without traps that meets the requirements. The same
/// seed gives the same board. It gives up after a fixed number of boards, or when `go_on`, which is
/// told how many it has tried, returns false. Throws what check() throws.
[[nodiscard]] Result design(const Requirements& wanted, std::uint64_t seed,
                            const std::function<bool(std::int64_t)>& go_on);

}  // namespace zigzag::design

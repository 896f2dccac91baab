#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "zigzag/board.hpp"

namespace zigzag::view {

/// What `solve` finds for one board.
struct Answer {
  std::int64_t rolls;                        ///< Or -1.
  std::optional<std::vector<Step>> route{};  ///< If one was asked for; empty if there is none.
};

/// A line, without its end. Even the JSON is written by hand, since a batch has millions.
[[nodiscard]] std::string to_line(const Answer& answer, bool as_json);

}  // namespace zigzag::view

#pragma once

#include "view/explain/explained.hpp"
#include "view/sections.hpp"

namespace zigzag::view {

/// A board that is being explored, which may be too large to draw.
struct Study {
  text::Sheet sheet;
  std::int64_t boards;  ///< How many its text holds.
  std::optional<std::int64_t> rolls{};
  std::optional<explain::Explanation> search{};
};

[[nodiscard]] Json to_json(const Study& study);

}  // namespace zigzag::view

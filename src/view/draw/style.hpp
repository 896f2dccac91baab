#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "view/svg/point.hpp"

namespace zigzag::view {

struct Paper {
  std::string_view key;
  std::string_view name;
  Point size;  ///< In millimetres, upright.

  /// What a printer cannot reach, at each edge.
  static constexpr double margin = 7;
};

inline constexpr std::array<Paper, 3> papers{
    {{"a4", "A4", {210, 297}}, {"a3", "A3", {297, 420}}, {"letter", "Letter", {215.9, 279.4}}}};

struct DrawStyle {
  bool route = false;
  bool heat = false;
  bool save_ink = false;
  std::optional<Paper> paper{};
};

}  // namespace zigzag::view

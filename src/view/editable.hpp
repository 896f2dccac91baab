#pragma once

// A board as text for a person to go on editing.

#include <optional>
#include <string>

#include "text/sheet.hpp"

namespace zigzag::view {

/// A matrix with a line for each row, if that loses nothing; otherwise a board file with a line
/// for each key.
[[nodiscard]] std::string editable_text(const text::Sheet& sheet);

/// A line of ladders and a line of snakes, which hold neither the size nor the rules. Nothing if
/// the sheet has words, or has no shortcut.
[[nodiscard]] std::optional<std::string> editable_pairs(const text::Sheet& sheet);

}  // namespace zigzag::view

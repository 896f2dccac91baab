#pragma once

#include <string>
#include <vector>

#include "view/draw/style.hpp"
#include "view/explain/explained.hpp"

namespace zigzag::view {

struct Drawing {
  std::string svg;                 ///< A self-contained file.
  std::vector<std::string> notes;  ///< Clauses on what would spoil a game, which mention options.
};

/// The sheet's title and labels are UTF-8.
[[nodiscard]] Drawing draw(const Explained& result, const DrawStyle& style);

}  // namespace zigzag::view

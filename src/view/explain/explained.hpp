#pragma once

#include <optional>
#include <vector>

#include "explain/explanation.hpp"
#include "explain/replay.hpp"
#include "text/sheet.hpp"

namespace zigzag::view {

/// A board with all that the search found, and perhaps the user's own route.
struct Explained {
  text::Sheet sheet;
  explain::Explanation search;
  std::optional<explain::Replay> replay{};

  /// The route to show on the board: the user's own, or else a shortest one, or else none.
  [[nodiscard]] std::vector<Step> marked() const {
    return replay ? replay->steps : search.route.value_or(std::vector<Step>{});
  }
};

}  // namespace zigzag::view

#pragma once

// For a front end that holds a board while the user changes it.

#include "tasks/captions.hpp"
#include "tasks/reading.hpp"
#include "view/explain/study.hpp"

namespace zigzag::tasks {

/// Takes any number of boards of any size, and perhaps changes the one that is picked.
struct ExploreRequest {
  std::int64_t pick = 1;         ///< Or the last, if there are fewer.
  std::vector<Cell> shortcut{};  ///< Its two ends. One to its own cell removes the one there.
  Captions captions{};           ///< Labels past the last cell are left out.
  Reading reading{};

  [[nodiscard]] Fields fields();
};

[[nodiscard]] view::Study run(ExploreRequest request, text::Source& source);

}  // namespace zigzag::tasks

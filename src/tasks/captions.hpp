#pragma once

#include <map>

#include "tasks/task.hpp"
#include "text/sheet.hpp"

namespace zigzag::tasks {

/// A title and labels for a sheet.
struct Captions {
  std::optional<std::string> title{};
  std::map<Cell, std::string> labels{};

  [[nodiscard]] Fields fields();

  /// Refuses a label past the last cell.
  void check(Cell cells) const;

  /// Checks, and puts the words on the sheet in place of its own. An empty text removes them.
  void apply(text::Sheet& sheet) const;
};

}  // namespace zigzag::tasks

#pragma once

#include "tasks/captions.hpp"
#include "tasks/reading.hpp"
#include "view/draw/drawing.hpp"

namespace zigzag::tasks {

struct DrawRequest {
  view::DrawStyle style{};
  std::optional<Cell> columns{};
  Captions captions{};
  Reading reading{};

  [[nodiscard]] Fields fields();
};

[[nodiscard]] view::Drawing run(const DrawRequest& request, text::Source& source);

}  // namespace zigzag::tasks

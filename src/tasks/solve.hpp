#pragma once

#include "tasks/reading.hpp"
#include "view/answer.hpp"

namespace zigzag::tasks {

struct SolveRequest {
  bool route = false;
  bool strict = false;
  Reading reading{};

  [[nodiscard]] Fields fields();
};

/// Answers the boards of a text as they are read. Errors go as text::read_boards() has it.
void run(const SolveRequest& request, text::Source& source,
         const std::function<void(const view::Answer&)>& on_answer, const text::OnError& on_error);

}  // namespace zigzag::tasks

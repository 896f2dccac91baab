#include "view/answer.hpp"

#include <fmt/format.h>

#include "wording/words.hpp"

namespace zigzag::view {

std::string to_line(const Answer& answer, bool as_json) {
  std::string line =
      as_json ? R"({"rolls":)" + std::to_string(answer.rolls) : std::to_string(answer.rolls);
  if (!answer.route) {
    return as_json ? line + '}' : line;
  }
  if (answer.route->empty()) {
    return line + (as_json ? R"(,"route":null})" : "  no route reaches the goal");
  }
  const char* separator = as_json ? R"(,"route":[)" : "  ";
  for (const auto [roll, from, landed, to] : *answer.route) {
    line += as_json ? fmt::format(R"({}{{"roll":{},"from":{},"landed":{},"to":{}}})", separator,
                                  roll, from, landed, to)
                    : fmt::format("{}roll {} to {}", separator, roll, landed);
    if (!as_json && to != landed) {
      line += fmt::format(", {} to {}", wording::kind_of({landed, to}), to);
    }
    separator = as_json ? "," : "; ";
  }
  return as_json ? line + "]}" : line;
}

}  // namespace zigzag::view

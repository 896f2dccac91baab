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

/// The answers for the boards of a text, one at a time. The source must outlive it.
class Answers {
 public:
  Answers(const SolveRequest& request, text::Source& source);

  /// Nothing at the end. After an InputError, the next call goes on at the next board.
  [[nodiscard]] std::optional<view::Answer> next();

 private:
  bool with_route_;
  text::Reader reader_;
};

}  // namespace zigzag::tasks

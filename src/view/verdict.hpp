#pragma once

#include "judge/judge.hpp"
#include "view/explain/explained.hpp"
#include "view/sections.hpp"

namespace zigzag::view {

struct JudgeResult {
  judge::Report report;
  std::uint64_t seed;
  std::optional<Explained> failing{};  ///< The finding's board, if it has one.
  int expected = -1;                   ///< The right answer for that board.
};

[[nodiscard]] Sections to_sections(const JudgeResult& result, Medium medium);
[[nodiscard]] Json to_json(const JudgeResult& result);

[[nodiscard]] Json to_json(const judge::Case& test);

}  // namespace zigzag::view

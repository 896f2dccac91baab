#pragma once

#include <optional>

#include "options/rules.hpp"
#include "simd/instruction_set.hpp"
#include "zigzag/board.hpp"

namespace zigzag::text {

enum class Format { detect, matrix, grid, json, pairs, hackerrank, baekjoon, strict };

using options::RuleOverrides;

struct ReadOptions {
  Format format = Format::detect;
  Cell cells = 0;  ///< For pairs, which it also makes the form that is detected.
  RuleOverrides rules{};
  /// What the fast path for plain integers runs on. Tests and benchmarks clear it to turn that off.
  std::optional<InstructionSet> fast_path = best_instruction_set();
};

}  // namespace zigzag::text

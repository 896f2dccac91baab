#pragma once

#include "options/rules.hpp"
#include "text/fast/plain_matrix.hpp"

namespace zigzag::text {

/// The version of the board file that this release writes, and the highest that it reads.
inline constexpr int board_file_version = 1;

/// Reads an object whose key "board" holds a matrix, starting at its brace. With a fast path
/// it may decline, having moved on.
[[nodiscard]] std::optional<Sheet> parse_board_object(Lexer& lexer,
                                                      const options::RuleOverrides& overrides,
                                                      PlainReader* fast_path = nullptr);

/// Reads zigzag's own board file, the object with the key "cells", starting at its brace.
[[nodiscard]] Sheet parse_board_file(Lexer& lexer, const options::RuleOverrides& overrides);

}  // namespace zigzag::text

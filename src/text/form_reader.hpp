#pragma once

#include <memory>
#include <optional>

#include "text/read_options.hpp"
#include "text/sheet.hpp"
#include "text/tokens/lexer.hpp"

namespace zigzag::text {

/// Reads the boards of one input form.
class FormReader {
 public:
  virtual ~FormReader() = default;

  /// The next board, or nothing at the end. Throws InputError once for each bad board; the next
  /// call goes on behind it.
  virtual std::optional<Sheet> next() = 0;
};

/// Finds the matrices and JSON objects in a text.
[[nodiscard]] std::unique_ptr<FormReader> bracket_reader(Lexer& lexer, const ReadOptions& options);

/// Reads HackerRank's and Baekjoon's versions of the problem: counts and pairs, on 100 cells.
[[nodiscard]] std::unique_ptr<FormReader> contest_reader(Lexer& lexer, Format format,
                                                         const Rules& rules);

/// Reads rows of numbers, as spreadsheets and contest judges write them.
[[nodiscard]] std::unique_ptr<FormReader> grid_reader(Lexer& lexer, const ReadOptions& options);

/// Reads one board from shortcuts as people list them: `4 14`, `(4, 14)`, `4-14, 9 → 31`.
[[nodiscard]] std::unique_ptr<FormReader> pairs_reader(Lexer& lexer, Cell cells,
                                                       const Rules& rules);

}  // namespace zigzag::text

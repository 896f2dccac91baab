#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "simd/instruction_set.hpp"
#include "text/fast/block_scan.hpp"
#include "text/sheet.hpp"
#include "text/tokens/lexer.hpp"

namespace zigzag::text {

/// The fast path for what programs write: a valid matrix on one line, in plain JSON with `,` or
/// `, ` between values. It has no messages of its own. It falls back on the general reader for
/// anything unusual.
class PlainMatrixReader {
 public:
  /// Without an instruction set it declines everything.
  /// With `strict` it also declines what the problem's own constraints forbid.
  PlainMatrixReader(std::optional<InstructionSet> set, const Rules& rules, bool strict)
      : set_(set), rules_(rules), strict_(strict) {}

  /// Starts at the lexer's next token. If a board is returned, the lexer has moved past it.
  [[nodiscard]] std::optional<Sheet> try_read(Lexer& lexer);

 private:
  [[nodiscard]] BlockScan scan(std::string_view text);
  [[nodiscard]] bool convert(std::string_view text, std::span<const Landmark> targets, Cell side,
                             std::span<std::int32_t> table);
  void number_cells(Cell side);

  std::optional<InstructionSet> set_;
  Rules rules_;
  bool strict_;

  // Kept from board to board.
  std::vector<Landmark> targets_;
  std::vector<Landmark> row_ends_;
  std::vector<std::int32_t> cell_at_index_;
};

}  // namespace zigzag::text

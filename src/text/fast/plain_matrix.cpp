#include "text/fast/plain_matrix.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

#include "board/internals.hpp"
#include "board/limits.hpp"
#include "board/numbering.hpp"

namespace zigzag::text {
namespace {

static_assert(Cursor::padding >= block_size);

/// Whether there are as many rows as each has values, with `,[` or `, [` between them.
bool is_square(std::string_view text, std::span<const Landmark> row_ends, std::uint32_t opens) {
  const auto side = static_cast<std::uint32_t>(row_ends.size());
  bool square = side >= min_side && opens == side;
  std::uint64_t values = 0;
  for (const Landmark& end : row_ends) {
    values += side;
    square = square && end.commas + 1 == values;
    if (&end != &row_ends.back()) {
      const char* const next = text.data() + end.offset + 2;
      square = square && next[next[0] == ' ' ? 1 : 0] == '[';
    }
  }
  return square;
}

/// The number that starts here, if it is shorter than a Word and has no leading zero; or else 0.
template <class Word>
std::uint32_t read_target(const char* digits) {
  const auto cut = [](std::uint64_t bits) { return static_cast<Word>(bits); };
  Word word = 0;
  std::memcpy(&word, digits, sizeof word);
  // A comma or a bracket follows. Unlike a digit, it lacks bit 5 or bit 4.
  const Word ends = ~(word & word >> 1) & cut(0x1010'1010'1010'1010);
  if (ends == 0 || (word & 0x0F) == 0) {
    return 0;
  }
  word <<= std::numeric_limits<Word>::digits + 4 - std::countr_zero(ends);
  // Each step joins neighbours: digits into pairs, pairs into fours, fours into the whole.
  word = (word & cut(0x0F0F'0F0F'0F0F'0F0F)) * (10 * 0x100 + 1) >> 8;
  word = (word & cut(0x00FF'00FF'00FF'00FF)) * (100 * 0x1'0000 + 1) >> 16;
  if constexpr (sizeof word == 8) {
    word = (word & 0x0000'FFFF'0000'FFFF) * (10'000 * 0x1'0000'0000 + 1) >> 32;
  }
  return static_cast<std::uint32_t>(word);
}

/// Writes each target into the table. False if one is not a cell.
template <class Word>
bool copy_targets(const char* text, std::span<const Landmark> targets,
                  std::span<const std::int32_t> cell_at_index, std::int32_t* table) {
  std::uint32_t highest = 0;  // Less one, so that a 0 wraps to the top.
  for (const Landmark landmark : targets) {
    const std::uint32_t target = read_target<Word>(text + landmark.offset);
    const std::int32_t cell = cell_at_index[landmark.commas];
    highest = std::max(highest, target - 1);
    if (static_cast<std::int32_t>(target) != cell) {
      table[cell] = static_cast<std::int32_t>(target);
    }
  }
  return highest < cell_at_index.size();
}

}  // namespace

std::optional<Sheet> PlainMatrixReader::try_read(Lexer& lexer) {
  if (!set_ || std::endian::native != std::endian::little || !lexer.peek().is('[') ||
      !lexer.buffered().starts_with('[')) {
    return std::nullopt;
  }
  BlockScan found = scan(lexer.buffered());
  // A board that is plain so far must go on, so it is safe to wait for more of it.
  for (int tries = 0; found.outcome == BlockScan::Outcome::unfinished && tries < 2; ++tries) {
    lexer.buffer_more();
    found = scan(lexer.buffered());
  }
  const std::string_view text = lexer.buffered();
  const std::span<const Landmark> row_ends(row_ends_.data(), found.row_ends_end);
  const auto side = static_cast<Cell>(row_ends.size());
  if (found.outcome != BlockScan::Outcome::finished || !is_square(text, row_ends, found.opens)) {
    return std::nullopt;
  }
  std::vector<std::int32_t> table(table_size(side * side), no_shortcut);
  if (!convert(text, {targets_.data(), found.targets_end}, side, table)) {
    return std::nullopt;
  }
  try {
    Sheet sheet{BoardInternals::build_from_table(Shape::square(side), std::move(table), rules_),
                side};
    lexer.skip_bracketed(found.length);
    return sheet;
  } catch (const InvalidBoard&) {
    return std::nullopt;
  }
}

BlockScan PlainMatrixReader::scan(std::string_view text) {
  if (targets_.size() < text.size() + block_size) {
    targets_.resize(text.size() + block_size);
    row_ends_.resize(text.size() + block_size);
  }
  const BlockScan start{targets_.data(), row_ends_.data()};
#ifdef ZIGZAG_HIGHWAY
  if (set_ != InstructionSet::portable) {
    return set_ == InstructionSet::avx512 ? scan_avx512(text, start) : scan_avx2(text, start);
  }
#endif
  return scan_portable(text, start);
}

bool PlainMatrixReader::convert(std::string_view text, std::span<const Landmark> targets, Cell side,
                                std::span<std::int32_t> table) {
  number_cells(side);
  const auto goal = static_cast<std::int32_t>(side * side);
  const auto is_on_an_end = [&](Landmark target) {
    return !may_hold_shortcut(cell_at_index_[target.commas], goal);
  };
  if (strict_ &&
      (side > max_problem_side || std::any_of(targets.begin(), targets.end(), is_on_an_end))) {
    return false;
  }
  const auto copy = goal < 1'000 ? copy_targets<std::uint32_t> : copy_targets<std::uint64_t>;
  return copy(text.data(), targets, cell_at_index_, table.data()) &&
         ends_are_valid(table, goal, rules_.start);
}

void PlainMatrixReader::number_cells(Cell side) {
  if (static_cast<Cell>(cell_at_index_.size()) == side * side) {
    return;
  }
  cell_at_index_.clear();
  for (Cell row = 0; row < side; ++row) {
    for (Cell column = 0; column < side; ++column) {
      cell_at_index_.push_back(
          static_cast<std::int32_t>(Numbering{side, side}.cell_at({row, column})));
    }
  }
}

}  // namespace zigzag::text

#include "text/fast/plain_matrix.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

#include "board/internals.hpp"
#include "board/limits.hpp"
#include "board/numbering.hpp"
#include "wording/strings.hpp"

namespace zigzag::text {
namespace {

static_assert(Cursor::padding >= block_size);

/// Passes the signs around a board's values, and counts the lines that they take.
struct Signs {
  std::string_view rest;
  bool is_bracketed;
  std::int64_t lines = 0;

  bool take(char sign) {
    const bool found = rest.starts_with(sign);
    rest.remove_prefix(found ? 1 : 0);
    return found;
  }

  bool take_line_end() {
    rest.remove_prefix(rest.starts_with("\r\n") ? 1 : 0);
    return take('\n') && ++lines > 0;
  }

  /// In a grid, tabs and line ends mean something.
  Signs& skip_blanks() {
    while (take(' ') || (is_bracketed && (take('\t') || take_line_end()))) {
    }
    return *this;
  }

  /// Whether the text is all that should stand between two rows.
  bool take_gap(char separator, bool is_json) {
    if (!is_bracketed) {
      take(separator);
      return skip_blanks().take_line_end() && rest.empty();
    }
    return skip_blanks().take(']') && (skip_blanks().take(',') || !is_json) &&
           skip_blanks().take('[') && skip_blanks().rest.empty();
  }
};

/// What stands before a row that is not the first, short of the spaces that align its first value.
std::string_view gap_before(const char* text, Landmark row) {
  const char* end = text + row.offset;
  while (end[-1] == ' ') {
    --end;
  }
  const char* begin = end;
  while (!wording::is_digit(begin[-1])) {
    --begin;
  }
  return {begin, static_cast<std::size_t>(end - begin)};
}

/// Whether the first rows make a square, with the same gap between all of them.
bool is_square(const char* text, std::span<const Landmark> rows, std::string_view gap) {
  const std::size_t side = rows[1].index;
  bool square = rows.size() == side || (rows.size() > side && rows[side].index >= side * side);
  for (std::size_t row = 2; square && row < side; ++row) {
    const std::string_view own = gap_before(text, rows[row]);
    square = rows[row].index == row * side &&
             std::equal(own.begin(), own.end(), gap.begin(), gap.end(), std::equal_to{});
  }
  return square;
}

/// The number that starts here, if it is shorter than a Word and has no leading zero; or else 0.
template <class Word>
std::uint32_t read_target(const char* digits) {
  const auto cut = [](std::uint64_t bits) { return static_cast<Word>(bits); };
  Word word = 0;
  std::memcpy(&word, digits, sizeof word);
  // Only a digit ends up below 10, and no byte before the number's end carries into the next.
  word ^= cut(0x3030'3030'3030'3030);
  const Word ends = ((word + cut(0x7676'7676'7676'7676)) | word) & cut(0x8080'8080'8080'8080);
  if (ends == 0 || (word & 0x0F) == 0) {
    return 0;
  }
  word <<= std::numeric_limits<Word>::digits + 7 - std::countr_zero(ends);
  // Each step joins neighbours: digits into pairs, pairs into fours, fours into the whole.
  word = word * (10 * 0x100 + 1) >> 8;
  word = (word & cut(0x00FF'00FF'00FF'00FF)) * (100 * 0x1'0000 + 1) >> 16;
  if constexpr (sizeof word == 8) {
    word = (word & 0x0000'FFFF'0000'FFFF) * (10'000 * 0x1'0000'0000 + 1) >> 32;
  }
  return static_cast<std::uint32_t>(word);
}

/// Writes each target into the table. False if one is not a cell, or if the first or the last cell
/// leads to itself, which only the general reader takes note of.
template <class Word>
bool copy_targets(const char* text, std::span<const Landmark> targets,
                  std::span<const std::int32_t> cell_at_index, std::int32_t* table) {
  std::uint32_t highest = 0;  // Less one, so that a 0 wraps to the top.
  for (const Landmark landmark : targets) {
    const std::uint32_t target = read_target<Word>(text + landmark.offset);
    const std::int32_t cell = cell_at_index[landmark.index];
    highest = std::max(highest, target - 1);
    if (std::cmp_not_equal(target, cell)) {
      table[cell] = static_cast<std::int32_t>(target);
    } else if (!may_hold_shortcut(cell, std::ssize(cell_at_index))) {
      return false;
    }
  }
  return highest < cell_at_index.size();
}

}  // namespace

std::optional<Sheet> PlainMatrix::build(const Rules& rules) && try {
  if (!ends_are_valid(table, side * side, rules.start)) {
    return std::nullopt;
  }
  return Sheet{BoardInternals::build_from_table(Shape::square(side), std::move(table), rules),
               side};
} catch (const InvalidBoard&) {
  return std::nullopt;
}

std::optional<PlainMatrix> PlainReader::read(Lexer& lexer, Form form) {
  const bool is_bracketed = form != Form::grid;
  const bool is_json = form == Form::json_matrix;
  const bool may_open = !is_bracketed || lexer.peek().is('[');
  Signs signs{lexer.buffered(), is_bracketed};
  if (!set_ || std::endian::native != std::endian::little || !may_open ||
      (is_bracketed && !signs.skip_blanks().take('['))) {
    return std::nullopt;
  }
  std::string_view text = signs.skip_blanks().rest;
  const std::size_t head = lexer.buffered().size() - text.size();
  const std::size_t first_end = text.find_first_not_of("-0123456789");
  const char separator = first_end == 0 || first_end >= text.size() ? '\0' : text[first_end];
  const std::string_view separators = is_bracketed ? ", " : ", ;\t";
  if (is_json ? separator != ',' : separators.find(separator) == std::string_view::npos) {
    return std::nullopt;
  }
  BlockScan found = scan(text, separator);
  for (int tries = 0; found.outcome == BlockScan::Outcome::unfinished && tries < 2; ++tries) {
    lexer.buffer_more();
    text = lexer.buffered().substr(head);
    found = scan(text, separator);
  }
  if (found.outcome != BlockScan::Outcome::finished) {
    return std::nullopt;
  }
  const std::span<const Landmark> rows(rows_->data(), found.rows_end);
  const std::string_view gap = gap_before(text.data(), rows[1]);
  Signs between{gap, is_bracketed};
  signs.rest = text.substr(found.length);
  if (!between.take_gap(separator, is_json) || !is_square(text.data(), rows, gap) ||
      (is_bracketed && !(signs.skip_blanks().take(']') && signs.skip_blanks().take(']')))) {
    return std::nullopt;
  }
  auto matrix = convert(text.data(), found.targets_end, rows[1].index);
  if (matrix) {
    lexer.skip_plain(head + text.size() - signs.rest.size(),
                     signs.lines + between.lines * (matrix->side - 1));
  }
  return matrix;
}

BlockScan PlainReader::scan(std::string_view text, char separator) {
  const BlockScan start{targets_->data(), rows_->data()};
#ifdef ZIGZAG_HIGHWAY
  if (set_ != InstructionSet::portable) {
    return scan_vector(text, separator, start, set_ == InstructionSet::avx512);
  }
#endif
  return scan_portable(text, separator, start);
}

std::optional<PlainMatrix> PlainReader::convert(const char* text, const Landmark* targets_end,
                                                Cell side) {
  const Cell goal = side * side;
  if (std::ssize(cell_at_index_) != goal) {
    cell_at_index_.clear();
    for (Cell index = 0; index < goal; ++index) {
      cell_at_index_.push_back(
          static_cast<std::int32_t>(Numbering{side, side}.cell_at({index / side, index % side})));
    }
  }
  // The last block may hold the start of the next board.
  std::span<const Landmark> targets(std::as_const(*targets_).data(), targets_end);
  while (!targets.empty() && std::cmp_greater_equal(targets.back().index, goal)) {
    targets = targets.first(targets.size() - 1);
  }
  PlainMatrix matrix{side, std::vector<std::int32_t>(table_size(goal), no_shortcut)};
  const auto copy = goal < 1'000 ? copy_targets<std::uint32_t> : copy_targets<std::uint64_t>;
  if (!copy(text, targets, cell_at_index_, matrix.table.data())) {
    return std::nullopt;
  }
  return matrix;
}

}  // namespace zigzag::text

#include <algorithm>
#include <utility>

#include "board/limits.hpp"
#include "text/forms.hpp"
#include "text/lines/grid_line.hpp"
#include "wording/words.hpp"

namespace zigzag::text {
namespace {

using Role = GridLine::Role;

[[noreturn]] void refuse_lone_number(const Token& number) {
  throw InputError(number.place,
                   "{} stands alone, but is neither the size of a grid that follows nor the count "
                   "of grids; remove it",
                   describe(number));
}

class GridReader {
 public:
  explicit GridReader(Reader& reader) : reader_(reader), lexer_(reader.lexer) {}

  void read() {
    while (true) {
      if (auto sheet = line_ || follows_row_ ? std::nullopt : read_plain_grid()) {
        reader_.give(std::move(*sheet));
      } else if (peek_line().role == Role::end) {
        check_end();
        return;
      } else if (!reader_.attempt([&] { row_ahead() ? read_grid() : pass(take_line()); })) {
        while (follows_row_ && row_ahead()) {
          take_line();
        }
      }
    }
  }

 private:
  const GridLine& peek_line() {
    while (!line_ || line_->role == Role::comment) {
      line_ = read_grid_line(lexer_, std::move(spare_fields_));
    }
    return *line_;
  }

  GridLine take_line() {
    follows_row_ = row_ahead();
    return *std::exchange(line_, std::nullopt);
  }

  [[nodiscard]] bool row_ahead() { return peek_line().is_row(); }

  /// A grid in which, and around which, read_grid() would find no fault.
  std::optional<Sheet> read_plain_grid() {
    Lexer::Lookahead attempt(lexer_);
    std::optional<PlainMatrix> matrix = reader_.fast_path.read(lexer_, PlainReader::Form::grid);
    if (!matrix || read_grid_line(lexer_).role != Role::blank || !lexer_.is_at_line_start() ||
        lone_numbers_.size() > 1 || (declared_count_ && grids_ >= declared_count_->value) ||
        (!lone_numbers_.empty() && !lone_numbers_.back().is_whole(matrix->side))) {
      return std::nullopt;
    }
    std::optional<Sheet> sheet = std::move(*matrix).build(reader_.rules);
    const bool is_counted = !lone_numbers_.empty();
    if (!sheet || (!is_counted && (row_ahead() || !lexer_.is_at_line_start())) || !attempt.keep()) {
      line_.reset();
      return std::nullopt;
    }
    lone_numbers_.clear();
    ++grids_;
    follows_row_ = true;
    return sheet;
  }

  void read_grid() {
    const bool continues_a_grid = follows_row_;
    GridLine top = take_line();
    if (continues_a_grid) {
      throw InputError(top.first.place,
                       "the grid above was already square; put a blank line between grids");
    }
    const std::optional<Token> side = take_declared_side(top.first.place);
    MatrixDraft draft(top.first.place);
    add_row(draft, top, top);
    if (side && side->value != draft.side()) {
      draft.refuse(side->place,
                   fmt::format("this gives the grid's size as {}, but its first row has {}",
                               side->value, wording::count_of(draft.side(), "number")));
    }
    // A grid that gave its size ends there, since its sender may be waiting for the answer.
    while (draft.is_square() ? !side && row_ahead()
                             : resumes(draft.side() - draft.position().row)) {
      GridLine row = take_line();
      add_row(draft, row, top);
      spare_fields_ = std::move(row.fields);
    }
    draft.end_matrix();
    reader_.give(draft.build(reader_.rules));
  }

  /// Moves past blank lines and a table's rules. Whether the rows behind them can be the rest of a
  /// grid that lacks so many: more, or a square of them, are a grid of their own.
  bool resumes(Cell missing) {
    bool is_parted = false;
    while (peek_line().role == Role::blank || peek_line().role == Role::rule) {
      if (take_line().role == Role::blank) {
        is_parted = true;
      }
    }
    if (!is_parted || !row_ahead()) {
      return row_ahead();
    }
    const Lexer::Lookahead lookahead(lexer_);
    const Cell width = line_->width();
    Cell rows = 1;
    while (rows <= std::max(missing, width) && read_grid_line(lexer_).is_row()) {
      ++rows;
    }
    return rows <= missing && (rows != width || width == 1);
  }

  /// Takes a line between grids.
  void pass(const GridLine& line) {
    if (line.role == Role::board) {
      const Token open = lexer_.take();
      while (!lexer_.peek_in_line().ends_line()) {
        lexer_.skip();
      }
      throw InputError(open.place,
                       "{} starts a matrix or an object, but this input is read as grids; keep to "
                       "one form in an input",
                       describe(open));
    }
    if (line.role == Role::blank && !lone_numbers_.empty() && row_ahead() &&
        !lone_numbers_.back().is_whole(line_->width())) {
      const Token stray = lone_numbers_.back();
      lone_numbers_.pop_back();
      refuse_lone_number(stray);
    }
    if (line.role == Role::lone_number) {
      lone_numbers_.push_back(line.fields.front().value);
    }
    if (lone_numbers_.size() > (grids_ == 0 ? 2U : 1U)) {
      const Token first = lone_numbers_.front();
      lone_numbers_.erase(lone_numbers_.begin());
      refuse_lone_number(first);
    }
  }

  [[nodiscard]] std::optional<Token> take_declared_side(Place grid_start) {
    const std::vector<Token> numbers = std::exchange(lone_numbers_, {});
    ++grids_;
    if (numbers.size() == 2) {
      static_cast<void>(whole_number(numbers.front(), "the count of grids"));
      declared_count_ = numbers.front();
    }
    if (declared_count_ && grids_ > declared_count_->value) {
      const Token count = *std::exchange(declared_count_, std::nullopt);
      throw InputError(grid_start, "this is grid {}, but line {} gives their count as {}", grids_,
                       count.place.line, count.value);
    }
    if (!numbers.empty() && whole_number(numbers.back(), "the grid's size") > max_side) {
      checked_at(numbers.back().place, [&] { check_side(numbers.back().value); });
    }
    return numbers.empty() ? std::nullopt : std::optional(numbers.back());
  }

  void check_end() const {
    if (declared_count_ && grids_ < declared_count_->value) {
      throw InputError(declared_count_->place,
                       "this gives the count of grids as {}, but the input ends after {}",
                       declared_count_->value, grids_);
    }
    if (!lone_numbers_.empty()) {
      refuse_lone_number(lone_numbers_.back());
    }
  }

  Reader& reader_;
  Lexer& lexer_;
  std::optional<GridLine> line_;
  std::vector<Field> spare_fields_;
  std::vector<Token> lone_numbers_;  ///< Since the last grid.
  std::optional<Token> declared_count_;
  std::int64_t grids_ = 0;
  bool follows_row_ = false;  ///< The last line taken was part of a grid.
};

}  // namespace

void read_grids(Reader& reader) { GridReader(reader).read(); }

}  // namespace zigzag::text

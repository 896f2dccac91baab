#include <fmt/format.h>

#include <utility>

#include "board/limits.hpp"
#include "text/fast/plain_matrix.hpp"
#include "text/form_reader.hpp"
#include "text/lines/grid_line.hpp"
#include "text/lines/grid_row.hpp"
#include "text/matrix_draft.hpp"
#include "wording/words.hpp"

namespace zigzag::text {
namespace {

using Role = GridLine::Role;

[[noreturn]] void refuse_lone_number(const Token& number) {
  throw InputError(number.place, fmt::format("{} stands alone, but is neither the size of a grid "
                                             "that follows nor the count of grids; remove it",
                                             describe(number)));
}

class GridReader final : public FormReader {
 public:
  GridReader(Lexer& lexer, const ReadOptions& options)
      : lexer_(lexer), rules_(options.rules.over({})), plain_(options.fast_path) {}

  std::optional<Sheet> next() override {
    while (in_refused_grid_ && row_ahead()) {
      take_line();
    }
    in_refused_grid_ = false;
    if (std::exchange(answered_early_, false) && row_ahead()) {
      in_refused_grid_ = true;
      throw InputError(peek_line().tokens.front().place,
                       "the grid above was already square; put a blank line between grids");
    }
    while (true) {
      if (std::optional<Sheet> sheet = line_ ? std::nullopt : read_plain_grid()) {
        return sheet;
      }
      if (row_ahead()) {
        return read_grid();
      }
      const GridLine line = take_line();
      if (line.role == Role::end) {
        check_end();
        return std::nullopt;
      }
      if (line.role == Role::lone_number) {
        add_lone_number(line);
      } else if (line.role == Role::board) {
        const Token open = lexer_.take();
        while (!lexer_.peek_in_line().ends_line()) {
          lexer_.skip();
        }
        throw InputError(open.place,
                         fmt::format("{} starts a matrix or an object, but this input is "
                                     "read as grids; keep to one form in an input",
                                     describe(open)));
      }
    }
  }

 private:
  const GridLine& peek_line() {
    while (!line_ || line_->role == Role::comment) {
      line_ = read_grid_line(lexer_);
    }
    return *line_;
  }

  GridLine take_line() {
    peek_line();
    return *std::exchange(line_, std::nullopt);
  }

  [[nodiscard]] bool row_ahead() { return peek_line().is_row(); }

  /// A grid in which, and around which, read_grid() would find no fault.
  std::optional<Sheet> read_plain_grid() {
    Lexer::Lookahead attempt(lexer_);
    std::optional<PlainMatrix> matrix = plain_.read_grid(lexer_);
    if (!matrix || read_grid_line(lexer_).role != Role::blank || !lexer_.is_at_line_start() ||
        lone_numbers_.size() > 1 || (declared_count_ && grids_ >= declared_count_->value) ||
        (!lone_numbers_.empty() && !lone_numbers_.back().is_whole(matrix->side))) {
      return std::nullopt;
    }
    const bool is_early = lexer_.would_wait();
    std::optional<Sheet> sheet = std::move(*matrix).build(rules_);
    if (!sheet || (!is_early && (row_ahead() || !lexer_.is_at_line_start())) || !attempt.keep()) {
      line_.reset();
      return std::nullopt;
    }
    answered_early_ = is_early;
    lone_numbers_.clear();
    ++grids_;
    return sheet;
  }

  /// Moves past blank lines and a table's rules. Whether the rows behind them can be the rest of a
  /// grid that lacks so many: more would be a grid of their own.
  bool resumes(Cell missing) {
    bool is_parted = false;
    while (peek_line().role == Role::blank || peek_line().role == Role::rule) {
      is_parted = take_line().role == Role::blank || is_parted;
    }
    if (!is_parted || !row_ahead()) {
      return row_ahead();
    }
    const Lexer::Lookahead lookahead(lexer_);
    while (missing > 0 && !lexer_.would_wait() && read_grid_line(lexer_).is_row()) {
      --missing;
    }
    return missing > 0;
  }

  void add_lone_number(const GridLine& line) {
    for (const Token& token : line.tokens) {
      if (token.kind == Kind::number) {
        lone_numbers_.push_back(token);
      }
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
      throw InputError(grid_start,
                       fmt::format("this is grid {}, but line {} gives their count as {}", grids_,
                                   count.place.line, count.value));
    }
    if (numbers.empty()) {
      return std::nullopt;
    }
    const Token& side = numbers.back();
    if (whole_number(side, "the grid's size") > max_side) {
      checked_at(side.place, [&] { check_side(side.value); });
    }
    return side;
  }

  Sheet read_grid() {
    in_refused_grid_ = true;
    const Place start = peek_line().tokens.front().place;
    const std::optional<Token> side = take_declared_side(start);
    MatrixDraft draft(start);
    GridRows rows(draft);
    while (!answered_early_ &&
           (row_ahead() || (!draft.is_square() && resumes(draft.side() - draft.position().row)))) {
      rows.add(take_line());
      if (side && side->value != draft.side()) {
        draft.refuse(side->place,
                     fmt::format("this gives the grid's size as {}, but its first row has {}",
                                 side->value, wording::count_of(draft.side(), "number")));
      }
      // Whoever sent a whole grid may be waiting for its answer before sending more.
      answered_early_ = draft.is_square() && lexer_.would_wait();
    }
    in_refused_grid_ = false;
    if (!draft.is_square() && peek_line().role == Role::lone_number && line_->has_minus_one) {
      in_refused_grid_ = true;
      rows.add(take_line());
    }
    draft.end_matrix();
    return draft.build(rules_);
  }

  void check_end() {
    const std::vector<Token> numbers = std::exchange(lone_numbers_, {});
    const std::optional<Token> count = std::exchange(declared_count_, std::nullopt);
    if (count && grids_ < count->value) {
      throw InputError(count->place,
                       fmt::format("this gives the count of grids as {}, but the input "
                                   "ends after {}",
                                   count->value, grids_));
    }
    if (!numbers.empty()) {
      refuse_lone_number(numbers.back());
    }
  }

  Lexer& lexer_;
  Rules rules_;
  PlainReader plain_;
  std::optional<GridLine> line_;
  std::vector<Token> lone_numbers_;  ///< Since the last grid.
  std::optional<Token> declared_count_;
  std::int64_t grids_ = 0;
  bool in_refused_grid_ = false;
  bool answered_early_ = false;  ///< The last grid was given out before its end was seen.
};

}  // namespace

std::unique_ptr<FormReader> grid_reader(Lexer& lexer, const ReadOptions& options) {
  return std::make_unique<GridReader>(lexer, options);
}

}  // namespace zigzag::text

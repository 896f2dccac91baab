#include <fmt/core.h>

#include <utility>

#include "board/limits.hpp"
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
  GridReader(Lexer& lexer, const Rules& rules) : lexer_(lexer), rules_(rules) {}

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
    while (!row_ahead()) {
      const GridLine line = take_line();
      if (line.role == Role::end) {
        check_end();
        return std::nullopt;
      }
      if (line.role == Role::lone_number) {
        add_lone_number(line);
      } else if (line.role == Role::board) {
        const Token open = lexer_.take();
        while (lexer_.peek_in_line().kind != Kind::line_end && lexer_.peek().kind != Kind::end) {
          lexer_.skip();
        }
        throw InputError(open.place,
                         fmt::format("{} starts a matrix or an object, but this input is "
                                     "read as grids; keep to one form in an input",
                                     describe(open)));
      }
    }
    return read_grid();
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

  [[nodiscard]] bool row_ahead() {
    return peek_line().role == Role::row || peek_line().role == Role::damaged_row;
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
    // A rule, such as the lines of a table, ends a grid only where the grid is complete.
    while (!answered_early_ &&
           (row_ahead() || (peek_line().role == Role::rule && !draft.is_square()))) {
      const GridLine line = take_line();
      if (line.role != Role::rule) {
        rows.add(line);
      }
      if (side && side->value != draft.side()) {
        throw InputError(side->place,
                         fmt::format("this gives the grid's size as {}, but its first "
                                     "row has {}",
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
    const bool is_cut_short = !draft.is_square() && peek_line().role == Role::blank;
    draft.end_matrix(is_cut_short ? ", with no blank row between them" : "");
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
  std::optional<GridLine> line_;
  std::vector<Token> lone_numbers_;  ///< Since the last grid.
  std::optional<Token> declared_count_;
  std::int64_t grids_ = 0;
  bool in_refused_grid_ = false;
  bool answered_early_ = false;  ///< The last grid was given out before its end was seen.
};

}  // namespace

std::unique_ptr<FormReader> grid_reader(Lexer& lexer, const Rules& rules) {
  return std::make_unique<GridReader>(lexer, rules);
}

}  // namespace zigzag::text

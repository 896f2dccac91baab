#include <utility>

#include "board/limits.hpp"
#include "text/brackets/board_start.hpp"
#include "text/brackets/matrix_parser.hpp"
#include "text/brackets/object_parser.hpp"
#include "text/brackets/surroundings.hpp"
#include "text/fast/plain_matrix.hpp"
#include "text/form_reader.hpp"

namespace zigzag::text {
namespace {

/// Where a board began, kept until it has been read whole.
struct OpenBoard {
  std::int64_t line;
  std::int64_t depth;
  bool is_object;
};

/// Moves past the rest of a board that was refused: to its last bracket or, if it has lost that,
/// to the next board on a later line.
void skip_rest_of(OpenBoard board, Lexer& lexer) {
  while (lexer.depth() > board.depth && lexer.peek().kind != Kind::end) {
    const Place place = lexer.peek().place;
    // A matrix inside an object is one of its values, unless it stands at the margin.
    const bool may_be_value = board.is_object && place.column > 1 && !lexer.peek().is('{');
    if (place.line > board.line && !may_be_value && board_ahead(lexer)) {
      return;
    }
    if (board.is_object && lexer.peek().kind == Kind::quote) {
      lexer.take_string(0);
    } else {
      lexer.skip();
    }
  }
}

/// In JSON, what remains of a damaged line is no board, unless it is the next object of several.
void skip_rest_of_line(Lexer& lexer, bool follows_board) {
  while (!lexer.peek().starts_line && lexer.peek().kind != Kind::end) {
    const ObjectKind object = lexer.is_plain() ? ObjectKind::none : object_ahead(lexer);
    if (object != ObjectKind::none &&
        (lexer.last_symbol() == ',' ||
         (follows_board && lexer.last_symbol() == '}' && object != ObjectKind::other))) {
      return;
    }
    lexer.skip();
  }
}

class BracketReader final : public FormReader {
 public:
  BracketReader(Lexer& lexer, const ReadOptions& options)
      : lexer_(lexer),
        overrides_(options.rules),
        reads_objects_(options.format != Format::matrix),
        surroundings_(lexer, options.format == Format::json),
        fast_path_(options.fast_path) {}

  std::optional<Sheet> next() override try {
    const bool follows_board = open_board_.has_value();
    if (follows_board) {
      skip_rest_of(*std::exchange(open_board_, std::nullopt), lexer_);
      surroundings_.ignore_rest_of_line();
    }
    if (std::exchange(is_in_damaged_line_, false)) {
      skip_rest_of_line(lexer_, follows_board);
      surroundings_.ignore_rest_of_line();
    }
    while (lexer_.peek().kind != Kind::end) {
      if (std::optional<Sheet> sheet = read_plain_matrix()) {
        surroundings_.note_board();
        return sheet;
      }
      if (lexer_.is_plain()) {
        return read_strictly(lexer_.peek().place);
      }
      const ObjectKind object = reads_objects_ ? object_ahead(lexer_) : ObjectKind::none;
      if (object == ObjectKind::with_board || object == ObjectKind::board_file) {
        surroundings_.note_object();
        return read_board(object);
      }
      if (matrix_ahead(lexer_)) {
        return read_board(ObjectKind::none);
      }
      if (reads_objects_ && surroundings_.is_json_object(object == ObjectKind::other)) {
        return read_board(ObjectKind::other);
      }
      surroundings_.pass_token();
    }
    surroundings_.check_end();
    return std::nullopt;
  } catch (const InputError&) {
    const bool is_matrix = open_board_ && !open_board_->is_object;
    is_in_damaged_line_ = lexer_.is_plain() || (surroundings_.is_json() && !is_matrix);
    throw;
  }

 private:
  std::optional<Sheet> read_plain_matrix() {
    if (!lexer_.peek().is('[')) {
      return std::nullopt;
    }
    Lexer::Lookahead attempt(lexer_);
    std::optional<PlainMatrix> matrix = fast_path_.read_matrix(lexer_);
    std::optional<Sheet> sheet = matrix ? std::move(*matrix).build(rules_) : std::nullopt;
    return sheet && attempt.keep() ? std::move(sheet) : std::nullopt;
  }

  /// Its rules may follow its matrix, so a fault can show too late for the fast path to decline.
  std::optional<Sheet> read_plain_object() try {
    Lexer::Lookahead attempt(lexer_);
    std::optional<Sheet> sheet = parse_board_object(lexer_, overrides_, &fast_path_);
    return sheet && attempt.keep() ? std::move(sheet) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }

  Sheet read_board(ObjectKind object) {
    surroundings_.note_board();
    open_board_ = {lexer_.peek().place.line, lexer_.depth(), object != ObjectKind::none};
    std::optional<Sheet> sheet;
    if (object == ObjectKind::none) {
      sheet = parse_matrix(lexer_).build(rules_);
    } else if (object == ObjectKind::board_file) {
      sheet = parse_board_file(lexer_, overrides_);
    } else if (!(sheet = read_plain_object())) {
      sheet = parse_board_object(lexer_, overrides_);
    }
    open_board_.reset();
    if (object != ObjectKind::none) {
      surroundings_.check_after_object();
    }
    return std::move(*sheet);
  }

  /// A matrix within the problem's own constraints.
  Sheet read_strictly(Place start) {
    Sheet sheet = read_board(ObjectKind::none);
    const Shape shape =
        Shape::square(std::ssize(checked_at(start, [&] { return problem_matrix(sheet); })));
    // The problem allows not even a shortcut to its own cell there, whatever the rules.
    std::vector<Cell> holders = sheet.self_shortcuts;
    for (const Shortcut shortcut : sheet.board.shortcuts()) {
      holders.push_back(shortcut.from);
    }
    for (const Cell cell : holders) {
      if (!may_hold_shortcut(cell, shape.cells)) {
        throw InputError(start, name_cell(shape, cell) + " is the " +
                                    (cell == 1 ? "start" : "goal") + ", where the problem has -1");
      }
    }
    return sheet;
  }

  Lexer& lexer_;
  RuleOverrides overrides_;
  Rules rules_ = overrides_.over({});
  bool reads_objects_;
  Surroundings surroundings_;
  PlainReader fast_path_;
  bool is_in_damaged_line_ = false;
  std::optional<OpenBoard> open_board_;
};

}  // namespace

std::unique_ptr<FormReader> bracket_reader(Lexer& lexer, const ReadOptions& options) {
  return std::make_unique<BracketReader>(lexer, options);
}

}  // namespace zigzag::text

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

class BracketReader final : public FormReader {
 public:
  BracketReader(Lexer& lexer, const ReadOptions& options)
      : lexer_(lexer),
        overrides_(options.rules),
        reads_objects_(options.format != Format::matrix),
        surroundings_(lexer, options.format == Format::json),
        fast_path_(options.fast_path, overrides_.over({}), lexer.is_plain()) {}

  std::optional<Sheet> next() override {
    if (open_board_) {
      skip_rest_of(*open_board_, lexer_);
      open_board_.reset();
      surroundings_.ignore_rest_of_line();
      while (lexer_.is_plain() && !lexer_.peek().starts_line && lexer_.peek().kind != Kind::end) {
        lexer_.skip();
      }
    }
    while (lexer_.peek().kind != Kind::end) {
      if (std::optional<Sheet> sheet = fast_path_.try_read(lexer_)) {
        surroundings_.note_board();
        return sheet;
      }
      if (lexer_.is_plain()) {
        return read_strictly(lexer_.peek().place);
      }
      const ObjectKind object = reads_objects_ ? object_ahead(lexer_) : ObjectKind::none;
      if (object != ObjectKind::none) {
        surroundings_.note_object();
      }
      const bool is_board =
          object == ObjectKind::other ? surroundings_.is_json() : object != ObjectKind::none;
      if (is_board || matrix_ahead(lexer_)) {
        return read_board(is_board ? object : ObjectKind::none);
      }
      surroundings_.pass_token();
    }
    surroundings_.check_end();
    return std::nullopt;
  }

 private:
  Sheet read_board(ObjectKind object) {
    const Place start = lexer_.peek().place;
    surroundings_.note_board();
    open_board_ = {start.line, lexer_.depth(), object != ObjectKind::none};
    if (object == ObjectKind::other) {
      lexer_.skip();
      throw InputError(start, R"(this object has neither "board" (a matrix) nor "cells" (a board )"
                              "file); add one, or read every matrix in it with " +
                                  wording::mention("input_format", "matrix"));
    }
    Sheet sheet = [&] {
      if (object == ObjectKind::none) {
        return parse_matrix(lexer_).build(overrides_.over({}));
      }
      return object == ObjectKind::with_board ? parse_board_object(lexer_, overrides_)
                                              : parse_board_file(lexer_, overrides_);
    }();
    open_board_.reset();
    return sheet;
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
  bool reads_objects_;
  Surroundings surroundings_;
  PlainMatrixReader fast_path_;
  std::optional<OpenBoard> open_board_;
};

}  // namespace

std::unique_ptr<FormReader> bracket_reader(Lexer& lexer, const ReadOptions& options) {
  return std::make_unique<BracketReader>(lexer, options);
}

}  // namespace zigzag::text

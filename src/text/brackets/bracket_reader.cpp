#include <utility>

#include "text/brackets/assignments.hpp"
#include "text/brackets/board_start.hpp"
#include "text/brackets/matrix_parser.hpp"
#include "text/brackets/object_parser.hpp"
#include "text/brackets/surroundings.hpp"
#include "text/forms.hpp"

namespace zigzag::text {
namespace {

/// In JSON, what remains of a damaged line is no board, unless it is the next object of several.
void skip_rest_of_line(Lexer& lexer, bool follows_board) {
  while (!lexer.peek().starts_line && lexer.peek().kind != Kind::end) {
    const Start object = object_ahead(lexer);
    if (object != Start::none &&
        (lexer.last_symbol() == ',' ||
         (follows_board && lexer.last_symbol() == '}' && object != Start::other_object))) {
      return;
    }
    lexer.skip();
  }
}

/// Moves on only if the fast path takes the board. Rules may follow an object's matrix, so a fault
/// can show late; the general reader then finds it again, with its place.
std::optional<Sheet> read_fast(Reader& reader, Start start) try {
  Lexer::Lookahead attempt(reader.lexer);
  std::optional<Sheet> sheet;
  if (start != Start::matrix) {
    sheet = parse_board_object(reader.lexer, reader.options.rules, &reader.fast_path);
  } else if (auto matrix = reader.fast_path.read(reader.lexer, PlainReader::Form::matrix)) {
    sheet = std::move(*matrix).build(reader.rules);
  }
  return sheet && attempt.keep() ? std::move(sheet) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

Sheet read_board(Reader& reader, Start start) {
  if (start == Start::matrix) {
    return parse_matrix(reader.lexer).build(reader.rules);
  }
  if (start == Start::board_file) {
    return parse_board_file(reader.lexer, reader.options.rules);
  }
  if (start == Start::long_object) {
    refuse_long_object(reader.lexer.take().place);
  }
  std::optional<Sheet> sheet = read_fast(reader, start);
  return sheet ? std::move(*sheet) : *parse_board_object(reader.lexer, reader.options.rules);
}

class BracketReader {
 public:
  explicit BracketReader(Reader& reader) : reader_(reader) {}

  void read() {
    while (lexer_.peek().kind != Kind::end) {
      if (auto sheet = lexer_.peek().is('[') ? read_fast(reader_, Start::matrix) : std::nullopt) {
        start_board();
        end_board(std::move(*sheet));
      } else {
        read_next();
      }
    }
    release();
    around_.check_end();
  }

 private:
  /// Reads the board that starts at the next token, or passes that token.
  void read_next() {
    const std::int64_t line = lexer_.peek().place.line;
    const std::int64_t depth = lexer_.depth();
    const Start start = around_.start_ahead();
    const bool is_done = reader_.attempt([&] {
      if (start == Start::none) {
        pass_token();
        return;
      }
      start_board();
      Sheet sheet = read_board(reader_, start);
      if (start != Start::matrix) {
        around_.check_after_object();
      }
      end_board(std::move(sheet));
    });
    if (!is_done && (start != Start::none || around_.is_json())) {
      if (start != Start::none) {
        skip_rest_of_board(lexer_, line, depth, start != Start::matrix);
      }
      if (around_.is_json() && start != Start::matrix) {
        skip_rest_of_line(lexer_, start != Start::none);
      }
      around_.ignore_rest_of_line();
    }
  }

  void pass_token() {
    const Token& token = lexer_.peek();
    if (token.is_whole() && token.value > 0) {
      ++reader_.numbers_passed_over;
    }
    const std::optional<Place> change = assignments_.change_at(token);
    try {
      around_.pass_token();
    } catch (const InputError&) {
      release();
      throw;
    }
    if (change) {
      held_.reset();
      throw InputError(*change,
                       "this changes a matrix that was read above, but zigzag runs no code; write "
                       "the value into the matrix itself");
    }
  }

  void start_board() {
    release();
    around_.note_board();
    is_named_ = assignments_.note_board();
  }

  /// A matrix with a name may yet be changed, so it waits for the next board or the end.
  void end_board(Sheet&& sheet) {
    if (is_named_ && !reader_.source.is_typed()) {
      held_.emplace(std::move(sheet), lexer_.after_taken());
    } else {
      reader_.give(std::move(sheet));
    }
  }

  void release() {
    if (auto held = std::exchange(held_, std::nullopt)) {
      reader_.give(std::move(held->first), held->second);
    }
  }

  Reader& reader_;
  Lexer& lexer_ = reader_.lexer;
  Surroundings around_{lexer_, reader_.options.format};
  Assignments assignments_;
  bool is_named_ = false;
  std::optional<std::pair<Sheet, Place>> held_;
};

}  // namespace

void read_brackets(Reader& reader) { BracketReader(reader).read(); }

}  // namespace zigzag::text

#include "text/brackets/surroundings.hpp"

#include <fmt/format.h>

#include <utility>

#include "text/brackets/board_start.hpp"

namespace zigzag::text {

void Surroundings::pass_token() {
  const Token token = lexer_.take();
  if (token.starts_line && !previous_.is(',') && previous_.kind != Kind::open) {
    ignores_line_ = false;
    number_.reset();
  }
  const Token previous = std::exchange(previous_, token);
  const bool is_list_syntax = token.is('[') || token.is(']') || token.is(',') || token.is(';');
  saw_text_ = saw_text_ || !is_list_syntax;
  opens_in_a_row_ = token.kind == Kind::open ? opens_in_a_row_ + 1 : 0;
  if (opens_in_a_row_ > max_depth - 2) {
    opens_in_a_row_ = 0;
    if (!std::exchange(ignores_line_, true)) {
      refuse_depth(token.place);
    }
  }
  if (list_ && lexer_.depth() == list_->depth && token.is(']') && previous.is('[')) {
    refuse(previous.place, R"(this list of boards holds an empty "[]"; give a board or remove it)");
  }
  check_list(token);
  if (previous.kind == Kind::quote && token.is_word("rules") && !is_json_) {
    lexer_.note(Lexer::stray_rule, token.place,
                R"(these rules are passed over, as they are in no object with a "board")");
  }
  if (is_json_ && !is_list_syntax) {
    refuse(token.place, fmt::format("found {}, but JSON input holds only objects and matrices; "
                                    "remove it or mend the board that it belongs to",
                                    describe(token)));
  }
  check_stray_row(token);
}

bool Surroundings::is_json_object(bool has_key) {
  if (!lexer_.peek().is('{') || is_json_ || saw_text_) {
    return is_json_ && lexer_.peek().is('{');
  }
  // The first key may be damaged, but hardly every key of the line and the next line too.
  const Lexer::Lookahead lookahead(lexer_);
  while (!has_key && !lexer_.peek_in_line().ends_line()) {
    has_key = lexer_.take().kind == Kind::quote && lexer_.peek_in_line().is(':');
  }
  return is_json_ = has_key || object_ahead(lexer_) != ObjectKind::none;
}

void Surroundings::check_after_object() {
  for (; is_json_ && !lexer_.would_wait() && !lexer_.peek_in_line().ends_line(); lexer_.skip()) {
    const Token& token = lexer_.peek_in_line();
    if (token.kind == Kind::open || token.is(']')) {
      return;
    }
    if (!token.is(',') && !token.is(';')) {
      refuse_token(token, "after the brace that closes the object, the end of the line");
    }
  }
}

void Surroundings::note_board() {
  if (!list_ && previous_.is('[')) {
    list_ = {previous_.place, lexer_.depth()};
  }
  ignores_line_ = false;
  opens_in_a_row_ = 0;
  previous_ = {};
  number_.reset();
}

void Surroundings::ignore_rest_of_line() {
  ignores_line_ = true;
  // A damaged board may have taken the list's closing bracket for its own, or left one open.
  list_.reset();
}

void Surroundings::check_end() {
  if (const auto list = std::exchange(list_, std::nullopt)) {
    throw InputError(lexer_.after_taken(),
                     fmt::format("the input ends early; the list of boards that opens on line {} "
                                 "needs its closing \"]\"",
                                 list->place.line));
  }
}

void Surroundings::check_stray_row(const Token& token) {
  if (token.kind != Kind::number) {
    if (!token.is(',') && !token.is(';') && !token.is('|') && token.kind != Kind::quote) {
      number_.reset();
    }
    return;
  }
  const std::optional<Token> first = std::exchange(number_, token);
  if (first && (first->is_minus_one() || token.is_minus_one())) {
    refuse(first->place, fmt::format("{} and {} look like part of a row, but stand outside any "
                                     "matrix; a matrix opens with two brackets, as in "
                                     "[[-1,-1],[-1,3]]",
                                     describe(*first), describe(token)));
  }
}

void Surroundings::check_list(const Token& token) {
  if (list_ && lexer_.depth() < list_->depth) {
    list_.reset();
  }
  if (list_ && lexer_.depth() == list_->depth && (token.is_word("null") || token.is_word("None"))) {
    refuse(token.place,
           fmt::format("this list of boards holds {}; give a board or remove it", describe(token)));
  }
}

void Surroundings::refuse(Place place, const std::string& message) {
  if (!std::exchange(ignores_line_, true)) {
    throw InputError(place, message);
  }
}

}  // namespace zigzag::text

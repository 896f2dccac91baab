#include "text/tokens/lexer.hpp"

#include <algorithm>
#include <utility>

#include "text/tokens/words.hpp"
#include "wording/strings.hpp"

namespace zigzag::text {
namespace {

Kind kind_of(char symbol) {
  const bool opens = symbol == '[' || symbol == '{' || symbol == '(';
  if (opens || symbol == ']' || symbol == '}' || symbol == ')') {
    return opens ? Kind::open : Kind::close;
  }
  return symbol == '"' || symbol == '\'' ? Kind::quote : Kind::symbol;
}

bool ends_line(Glyph glyph) {
  return glyph.meaning == '\n' || glyph.meaning == Glyph::end || glyph.meaning == Glyph::binary;
}

void pass(Cursor& cursor, Glyph glyph) {
  const Place place = cursor.place();
  const bool takes_no_room = glyph.bytes > 1 && cursor.looking_at(wording::byte_order_mark);
  cursor.advance(glyph.bytes);
  if (takes_no_room || glyph.meaning == '\n') {
    cursor.set_place(takes_no_room ? place : Place{place.line + 1, 1});
  }
}

/// The heading of a Markdown table's column of numbers: `| # |`.
bool is_lone_hash_in_table(Cursor& cursor) {
  std::size_t ahead = 1;
  while (cursor.peek(ahead) == ' ') {
    ++ahead;
  }
  return cursor.peek() == '#' && cursor.peek(ahead) == '|';
}

/// Whether a text has the start of a matrix or of a board file.
bool holds_board(std::string text) {
  std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\t' || byte == '\n'; });
  std::replace_if(
      text.begin(), text.end(), [](char byte) { return byte == '{' || byte == '('; }, '[');
  std::replace_if(text.begin(), text.end(), wording::is_digit, '-');
  return text.find("[[-") != std::string::npos || text.find(R"("cells":)") != std::string::npos;
}

}  // namespace

void Lexer::skip() {
  const Token& token = state_.next;
  state_.peeked = false;
  if (token.kind == Kind::open) {
    ++state_.depth;
  }
  if (token.kind == Kind::close) {
    --state_.depth;
  }
  state_.line_is_fresh = token.kind == Kind::line_end;
  state_.last_symbol = token.symbol;
  state_.sign_may_follow = token.kind != Kind::number && token.kind != Kind::word &&
                           token.kind != Kind::close && !token.is('-');
  if (!token.ends_line()) {
    state_.after_taken = cursor_.place();
  }
}

Token Lexer::take() {
  Token token = peek();
  skip();
  return token;
}

void Lexer::skip_plain(std::size_t bytes, std::int64_t lines) {
  state_.last_symbol = state_.peeked ? ']' : '\0';
  state_.peeked = state_.line_is_fresh = state_.sign_may_follow = false;
  cursor_.advance_plain(bytes, lines);
  state_.after_taken = cursor_.place();
}

void Lexer::note(Topic topic, Place place, std::string_view message) {
  if ((noted_ & topic) == 0 && cursor_.marked()) {
    state_.is_muted = true;
  } else if ((std::exchange(noted_, noted_ | topic) & topic) == 0) {
    source_.note({place, std::string(message)});
  }
}

std::optional<std::string> Lexer::take_string(std::size_t max_bytes) {
  const Token quote = take();
  // Typographic quotes and line separators are ordinary text between straight quotes.
  const bool straight = quote.text.size() == 1;
  std::string text;
  bool escaped = false;
  while (true) {
    const Glyph glyph = peek_glyph(cursor_);
    const bool is_syntax = !straight || cursor_.peek() < 128;
    if (is_syntax && ends_line(glyph)) {
      return std::nullopt;
    }
    if (is_syntax && glyph.meaning == quote.symbol && !escaped) {
      cursor_.advance(glyph.bytes);
      state_.after_taken = cursor_.place();
      return text;
    }
    if (const int byte = cursor_.peek(); text.size() < max_bytes) {
      // JSON escapes the one quote, and never the other.
      if (escaped && byte == '\'') {
        text.pop_back();
      } else if (!escaped && byte == '"') {
        text.push_back('\\');
      }
      text += static_cast<char>(byte);
    }
    escaped = !escaped && glyph.meaning == '\\';
    cursor_.advance();
  }
}

void Lexer::scan() {
  Token& token = state_.next;
  token = {};
  token.starts_line = state_.line_is_fresh;
  token.attached = !token.starts_line;
  const Glyph glyph = skip_blanks(token);
  token.place = cursor_.place();
  state_.peeked = true;
  if (glyph.meaning == Glyph::end) {
    token.place = state_.after_taken;
  } else if (glyph.meaning == Glyph::binary) {
    fail(token.place,
         "this is not UTF-8 text but UTF-16, a spreadsheet's own format or another binary file; "
         "save the board as UTF-8 text or CSV");
  } else if (glyph.meaning == '\n') {
    token.kind = Kind::line_end;
    pass(cursor_, glyph);
  } else if (wording::is_digit(glyph.meaning)) {
    scan_number(cursor_, token, false);
  } else if (glyph.is_word_part() || (glyph.meaning == '#' && starts_cell_error(cursor_))) {
    scan_word(cursor_, token);
  } else {
    scan_symbol(token, glyph);
  }
}

void Lexer::scan_symbol(Token& token, Glyph glyph) {
  take_glyph(cursor_, glyph, token);
  const int symbol = glyph.meaning;
  const bool may_be_sign = !token.attached || state_.sign_may_follow;
  if ((symbol == '-' || symbol == '+') && may_be_sign && wording::is_digit(cursor_.peek())) {
    scan_number(cursor_, token, symbol == '-');
  } else if (symbol == Glyph::arrow) {
    token.kind = Kind::arrow;
  } else if ((symbol == '-' || symbol == '=') && cursor_.peek() == '>') {
    token.kind = Kind::arrow;
    take_glyph(cursor_, {'>', 1}, token);
  } else {
    token.symbol = static_cast<char>(symbol);
    token.kind = kind_of(token.symbol);
  }
}

Glyph Lexer::skip_blanks(Token& token) {
  while (true) {
    const Glyph glyph = peek_glyph(cursor_);
    if (glyph.meaning == '\t' || glyph.meaning == ' ') {
      if (glyph.meaning == '\t' && token.tabs < 1'000'000) {
        ++token.tabs;
      }
      token.after_odd_space = token.after_odd_space || cursor_.peek() != glyph.meaning;
      pass(cursor_, glyph);
    } else if ((glyph.meaning == '/' || glyph.meaning == '#') && skip_comment(token)) {
      token.after_comment = true;
    } else {
      return glyph;
    }
    token.attached = false;
  }
}

bool Lexer::skip_comment(const Token& token) {
  const bool is_block = cursor_.looking_at("/*");
  // Neither the slashes of an address, nor the hash in "C# " or in the heading "## ".
  const char before = token.attached ? state_.last_symbol : ' ';
  const bool has_slashes = cursor_.looking_at("//") && before != ':';
  const bool has_hash = cursor_.looking_at("# ") && before != '#' && before != 0;
  if (!is_block && !has_slashes && !has_hash) {
    return false;
  }
  if (state_.last_symbol == '|' && is_lone_hash_in_table(cursor_)) {
    return false;
  }
  const Place start = comment_start_ = cursor_.place();
  cursor_.advance(2);
  comment_.clear();
  for (Glyph glyph = peek_glyph(cursor_); is_block ? !cursor_.looking_at("*/") : !ends_line(glyph);
       glyph = peek_glyph(cursor_)) {
    if (glyph.meaning == Glyph::end) {
      fail(start,
           R"(the input ends early, inside the comment that "/*" opens; close it with "*/")");
      return true;
    }
    if (comment_.size() < 10'000) {
      comment_ += static_cast<char>(glyph.meaning);
    }
    pass(cursor_, glyph);
  }
  cursor_.advance(is_block ? 2 : 0);
  if (holds_board(comment_)) {
    note(board_in_comment, start,
         "this comment holds a board, which is passed over; to read it, remove the comment's mark");
  }
  return true;
}

void Lexer::fail(Place place, const char* message) {
  state_.is_muted = true;
  if (!cursor_.marked()) {
    failed_ = true;
    throw InputError(place, message);
  }
}

}  // namespace zigzag::text

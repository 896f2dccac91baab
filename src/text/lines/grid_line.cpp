#include "text/lines/grid_line.hpp"

#include <algorithm>

#include "board/limits.hpp"
#include "text/brackets/board_start.hpp"

namespace zigzag::text {
namespace {

using Role = GridLine::Role;

// A value takes the most tokens when it is quoted and has a decimal comma: "-1,0";
constexpr auto max_tokens = static_cast<std::size_t>(8 * max_side);

/// What a line holds, counted as it passes.
struct Tally {
  std::int64_t numbers = 0;
  bool words = false;
  bool signs = false;
  std::string outline;  ///< Its brackets in order, with an `n` for each run of numbers.

  void add(const Token& token) {
    const bool is_number = token.kind == Kind::number;
    const bool is_bracket = token.kind == Kind::open || token.kind == Kind::close;
    numbers += is_number ? 1 : 0;
    words = words || token.kind == Kind::word;
    signs = signs ||
            ((token.kind == Kind::symbol || token.kind == Kind::arrow) && !is_separator(token));
    if (outline.size() < 4 && (is_bracket || (is_number && !outline.ends_with('n')))) {
      outline += is_bracket ? token.symbol : 'n';
    }
  }

  [[nodiscard]] Role role(bool has_minus_one) const {
    if (words) {
      return has_minus_one ? Role::damaged_row : Role::title;
    }
    if (numbers == 0) {
      return signs || !outline.empty() ? Role::rule : Role::blank;
    }
    if (signs) {
      return Role::damaged_row;
    }
    return numbers == 1 ? Role::lone_number : Role::row;
  }
};

}  // namespace

bool is_separator(const Token& token) { return token.is(',') || token.is(';') || token.is('|'); }

GridLine read_grid_line(Lexer& lexer) {
  GridLine line;
  Tally tally;
  while (!lexer.peek_in_line().ends_line()) {
    if (lexer.peek_in_line().kind == Kind::open && board_ahead(lexer)) {
      line.role = Role::board;
      return line;
    }
    const Token& token = lexer.peek_in_line();
    tally.add(token);
    line.has_minus_one = line.has_minus_one || token.is_minus_one();
    if (line.tokens.size() < max_tokens) {
      line.tokens.push_back(token);
    }
    lexer.skip();
  }
  const Token& last = lexer.peek_in_line();
  line.role = tally.role(line.has_minus_one);
  if (line.tokens.empty() && last.kind == Kind::end) {
    line.role = Role::end;
  } else if (line.tokens.empty() && last.after_comment) {
    line.role = Role::comment;
  }
  const std::string& outline = tally.outline;
  line.is_misbracketed = outline != "n" && outline != "[n]" && outline != "{n}" && outline != "(n)";
  lexer.skip();
  return line;
}

}  // namespace zigzag::text

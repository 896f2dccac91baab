#pragma once

#include <vector>

#include "text/tokens/lexer.hpp"

namespace zigzag::text {

/// One line of a text that may be a grid.
struct GridLine {
  enum class Role {
    end,          ///< There is no line left.
    blank,        ///< Nothing, or only separators.
    comment,      ///< Only a comment.
    rule,         ///< Only signs, such as `---` or `+--+--+`.
    title,        ///< A word, and no -1.
    lone_number,  ///< A size or a count.
    row,          ///< Two or more numbers, and separators.
    damaged_row,  ///< Numbers, and something that a row cannot hold.
    board,        ///< A matrix or an object starts at the lexer's next token.
  };

  Role role = Role::blank;
  bool has_minus_one = false;
  bool is_misbracketed = false;  ///< It has brackets, but not one pair around all its numbers.
  std::vector<Token> tokens;     ///< Of a very long line, more than a row may have.

  [[nodiscard]] bool is_row() const { return role == Role::row || role == Role::damaged_row; }
};

[[nodiscard]] bool is_separator(const Token& token);

/// Reads a line and its end, but stops where a matrix or an object starts.
[[nodiscard]] GridLine read_grid_line(Lexer& lexer);

}  // namespace zigzag::text

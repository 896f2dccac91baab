#pragma once

#include <cstdint>
#include <optional>

#include "text/tokens/lexer.hpp"

namespace zigzag::text {

/// Passes over the text around boards, and refuses whatever shows that a board was lost there:
/// a stray row, a list that is cut off or has a gap, or anything but boards in a JSON input.
class Surroundings {
 public:
  Surroundings(Lexer& lexer, bool is_json) : lexer_(lexer), is_json_(is_json) {}

  /// Moves past the next token, which starts no board.
  void pass_token();

  /// An object starts at the next token. If no text came before it, the input is JSON.
  void note_object() { is_json_ = is_json_ || !saw_text_; }

  /// Whether the next token is a brace in JSON input. `has_key` if a key follows it at once.
  [[nodiscard]] bool is_json_object(bool has_key);

  /// Refuses an object in JSON input that closes before its line's keys are over.
  void check_after_object();

  /// A board starts at the next token.
  void note_board();

  /// What remains of a refused board is no second error.
  void ignore_rest_of_line();

  void check_end();

  [[nodiscard]] bool is_json() const { return is_json_; }

 private:
  struct OpenList {
    Place place;
    std::int64_t depth;  ///< Of its items.
  };

  void check_stray_row(const Token& token);
  void check_list(const Token& token);
  void refuse(Place place, const std::string& message);

  Lexer& lexer_;
  bool is_json_;
  bool saw_text_ = false;
  bool ignores_line_ = false;
  int opens_in_a_row_ = 0;
  Token previous_;
  std::optional<Token> number_;  ///< The last number, while only separators have followed it.
  std::optional<OpenList> list_;
};

}  // namespace zigzag::text

#pragma once

#include <string_view>
#include <vector>

#include "repair/dialect.hpp"

namespace zigzag::repair {

struct Token {
  enum class Kind {
    word,
    number,
    symbol,
    literal,       ///< A string, or a whole line of the preprocessor's. It is never edited.
    type_bracket,  ///< A < or > around a type's arguments.
    end            ///< What lies before the first token, and after the last.
  };

  Kind kind = Kind::end;
  std::string_view text{};
  int offset = 0;
  int line = 0;
  bool starts_line = true;
  int mate = -1;  ///< For a bracket, the index of the other.

  [[nodiscard]] int end() const { return offset + static_cast<int>(text.size()); }
  [[nodiscard]] bool opens() const { return is("(|[|{"); }
  [[nodiscard]] bool closes() const { return is(")|]|}"); }

  /// Whether it is one of the texts, which have | between them.
  [[nodiscard]] bool is(std::string_view texts) const;

  /// A word that may name a variable or a function: no keyword of any language's.
  [[nodiscard]] bool is_name() const;
};

/// A source without its comments. The source must outlive it.
class Tokens {
 public:
  Tokens(std::string_view source, const Dialect& dialect);

  /// Any index will do.
  [[nodiscard]] const Token& operator[](int index) const;
  [[nodiscard]] int size() const { return static_cast<int>(tokens_.size()); }
  [[nodiscard]] std::string_view source() const { return source_; }

  /// The source from the one token to the other, both included.
  [[nodiscard]] std::string_view text(int first, int last) const;

  /// The index after that token, or after its mate if it opens a bracket.
  [[nodiscard]] int after(int index) const;

  /// Offsets in the source, for the line that a token starts or ends on. The end is past the break.
  [[nodiscard]] int line_start(int index) const;
  [[nodiscard]] int line_end(int index) const;

  /// The blanks that lead that token's line.
  [[nodiscard]] std::string_view indent(int index) const;

 private:
  void pair_brackets();
  void mark_type_brackets();

  std::string_view source_;
  std::vector<Token> tokens_;
};

}  // namespace zigzag::repair

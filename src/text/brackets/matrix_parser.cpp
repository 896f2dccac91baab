#include "text/brackets/matrix_parser.hpp"

#include "text/brackets/board_start.hpp"

namespace zigzag::text {
namespace {

class MatrixParser {
 public:
  explicit MatrixParser(Lexer& lexer) : lexer_(lexer), outer_(lexer.take()), draft_(outer_.place) {}

  MatrixDraft parse() && {
    const char closer = closer_of(outer_.symbol);
    while (!lexer_.skip_if(closer)) {
      check_not_cut_off(lexer_, outer_.place);
      // What precedes something other than a row is the offending text.
      const Token first = lexer_.peek();
      skip_row_prefix(lexer_);
      if (lexer_.peek().kind != Kind::open) {
        refuse(first, fmt::format("a row in brackets or the closing \"{}\"", closer));
      }
      parse_row();
      lexer_.skip_if(',');
    }
    draft_.end_matrix();
    return std::move(draft_);
  }

 private:
  /// Commas stand between all of a row's values or, as NumPy prints them, between none.
  void parse_row() {
    const Token open = lexer_.take();
    const char closer = closer_of(open.symbol);
    std::optional<bool> has_commas;
    while (!lexer_.skip_if(closer)) {
      parse_value(closer);
      if (lexer_.peek().is(closer)) {
        continue;
      }
      const bool comma = lexer_.peek().is(',');
      if (comma != has_commas.value_or(comma) || (!comma && lexer_.peek().attached)) {
        refuse_separator(has_commas.value_or(true), closer);
      }
      has_commas = comma;
      lexer_.skip_if(',');
    }
    draft_.end_row(open.place);
  }

  void parse_value(char closer) {
    const char quote = lexer_.peek().kind == Kind::quote ? lexer_.take().symbol : '\0';
    const Token& value = lexer_.peek();
    if (value.is(',') || (quote != 0 && value.is(quote))) {
      draft_.refuse_empty(value.place);
    }
    if (value.kind != Kind::number && value.kind != Kind::word) {
      refuse(value, fmt::format("a number or the row's closing \"{}\"", closer));
    }
    if (quote == 0) {
      draft_.add(value);
      lexer_.skip();
      return;
    }
    const Token taken = lexer_.take();
    const bool is_closed = lexer_.skip_if(quote);
    draft_.add(taken);  // Only now, so that a refusal leaves no string half read.
    if (!is_closed) {
      refuse(lexer_.peek(), "the closing quote");
    }
  }

  [[noreturn]] void refuse_separator(bool has_commas, char closer) {
    const Token& token = lexer_.peek();
    if (token.is(';') || token.is('*')) {
      throw InputError(token.place, "{} may repeat a value; write each one out", describe(token));
    }
    refuse(token,
           fmt::format("{} or the row's closing \"{}\"",
                       has_commas ? "a comma" : "a space, as in the rest of the row,", closer));
  }

  [[noreturn]] void refuse(const Token& token, const std::string& expected) {
    check_not_cut_off(lexer_, outer_.place);
    refuse_token(token, expected);
  }

  Lexer& lexer_;
  Token outer_;
  MatrixDraft draft_;
};

}  // namespace

MatrixDraft parse_matrix(Lexer& lexer) { return MatrixParser(lexer).parse(); }

}  // namespace zigzag::text

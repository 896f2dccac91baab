#include "repair/tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "wording/strings.hpp"

namespace zigzag::repair {
namespace {

using wording::byte_order_mark;
using wording::is_digit;

bool is_word_letter(char letter) {
  const auto code = static_cast<unsigned char>(letter);
  return std::isalnum(code) != 0 || letter == '_' || letter == '$' || code >= 128;
}

/// Through the first `mark` at or after `from`, or the whole text.
std::size_t length_through(std::string_view text, std::string_view mark, std::size_t from) {
  const std::size_t found = text.find(mark, from);
  return found == std::string_view::npos ? text.size() : found + mark.size();
}

std::size_t length_of_line(std::string_view text) { return std::min(text.find('\n'), text.size()); }

std::size_t length_of_comment(std::string_view text, const Dialect& dialect) {
  if (dialect.is_indented()) {
    return text.starts_with('#') ? length_of_line(text) : 0;
  }
  if (text.starts_with("/*")) {
    return length_through(text, "*/", 2);
  }
  return text.starts_with("//") ? length_of_line(text) : 0;
}

std::size_t length_of_string(std::string_view text, const Dialect& dialect) {
  const char quote = text.front();
  const bool is_lifetime = dialect.has_lifetimes && quote == '\'' && text.find('\'', 2) > 3;
  if ((quote != '"' && quote != '\'' && quote != '`') || is_lifetime) {
    return 0;
  }
  if (text.starts_with(R"(""")") || text.starts_with("'''")) {
    return length_through(text, text.substr(0, 3), 3);
  }
  std::size_t length = 1;
  while (length < text.size() && text[length] != quote) {
    length += text[length] == '\\' ? 2U : 1U;
  }
  return std::min(length + 1, text.size());
}

std::size_t length_of_word(std::string_view text) {
  const auto is_decimal_point = [text](std::size_t at) {
    return is_digit(text.front()) && text[at] == '.' && at + 1 < text.size() &&
           is_digit(text[at + 1]);
  };
  std::size_t length = 0;
  while (length < text.size() && (is_word_letter(text[length]) || is_decimal_point(length))) {
    ++length;
  }
  return length;
}

/// `>>` is left as two, since it more often closes two types than shifts.
std::size_t length_of_symbol(std::string_view text) {
  constexpr std::array<std::string_view, 29> long_symbols{
      "===", "!==", "..=", "...", "//=", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=",
      "*=",  "/=",  "%=",  "|=",  "^=",  ":=", "->", "=>", "::", "//", "**", "..", "??", "<<"};
  const auto* const found = std::find_if(long_symbols.begin(), long_symbols.end(),
                                         [text](auto symbol) { return text.starts_with(symbol); });
  return found == long_symbols.end() ? 1 : found->size();
}

Token token_at_start_of(std::string_view text, const Dialect& dialect) {
  if (text.starts_with('#')) {
    return {Token::Kind::literal, text.substr(0, length_of_line(text))};
  }
  if (const std::size_t length = length_of_string(text, dialect)) {
    return {Token::Kind::literal, text.substr(0, length)};
  }
  if (const std::size_t length = length_of_word(text)) {
    return {is_digit(text.front()) ? Token::Kind::number : Token::Kind::word,
            text.substr(0, length)};
  }
  return {Token::Kind::symbol, text.substr(0, length_of_symbol(text))};
}

}  // namespace

// A | at the start of a choice is part of it, as in `&&|||`.
bool Token::is(std::string_view texts) const {
  while (!text.empty() && texts.size() >= text.size()) {
    const std::size_t length =
        std::min(texts.find('|', texts.starts_with("||") ? 2 : 1), texts.size());
    if (texts.substr(0, length) == text) {
      return true;
    }
    texts.remove_prefix(std::min(length + 1, texts.size()));
  }
  return false;
}

bool Token::is_name() const {
  return kind == Token::Kind::word &&
         !is("and|as|auto|bool|boolean|break|case|catch|char|class|const|"
             "continue|def|default|do|double|"
             "elif|else|export|false|False|final|float|fn|for|foreach|func|"
             "function|global|i32|i64|if|"
             "impl|import|in|int|is|lambda|let|long|loop|match|mut|new|nil|"
             "None|nonlocal|not|null|number|"
             "of|or|pass|private|pub|public|return|short|static|struct|"
             "switch|true|True|try|undefined|"
             "unsigned|usize|var|void|while|yield");
}

Tokens::Tokens(std::string_view source, const Dialect& dialect) : source_(source) {
  int line = 1;
  bool starts_line = true;
  for (std::string_view rest = source; !rest.empty();) {
    std::size_t length = length_of_comment(rest, dialect);
    if (rest.starts_with(byte_order_mark)) {
      length = byte_order_mark.size();
    } else if (rest.starts_with("\\\n")) {
      length = 2;
    } else if (std::isspace(static_cast<unsigned char>(rest.front())) != 0) {
      length = 1;
      starts_line = starts_line || rest.front() == '\n';
    } else if (length == 0) {
      Token& token = tokens_.emplace_back(token_at_start_of(rest, dialect));
      token.offset = static_cast<int>(source.size() - rest.size());
      token.line = line;
      token.starts_line = starts_line;
      starts_line = false;
      length = token.text.size();
    }
    line += static_cast<int>(std::count(rest.data(), rest.data() + length, '\n'));
    rest.remove_prefix(length);
  }
  pair_brackets();
  if (!dialect.is_indented()) {
    mark_type_brackets();
  }
}

void Tokens::pair_brackets() {
  std::vector<Token*> open;
  for (Token& token : tokens_) {
    if (token.opens()) {
      open.push_back(&token);
    } else if (token.closes() && !open.empty()) {
      token.mate = static_cast<int>(open.back() - tokens_.data());
      open.back()->mate = static_cast<int>(&token - tokens_.data());
      open.pop_back();
    }
  }
}

// A < follows a type if a > matches it, with nothing between them that a type could not hold.
void Tokens::mark_type_brackets() {
  for (int first = 0; first < size(); ++first) {
    if (!(*this)[first].is("<") ||
        !((*this)[first - 1].is_name() || (*this)[first - 1].is("::|function"))) {
      continue;
    }
    int depth = 1;
    int last = first + 1;
    for (; last < size() && depth > 0; last = after(last)) {
      const Token& token = (*this)[last];
      if (token.starts_line || token.is("and|or") ||
          (token.kind == Token::Kind::symbol && !token.is("<|>|,|::|.|(|[|&|*|?"))) {
        break;
      }
      if (token.is("<")) {
        ++depth;
      }
      if (token.is(">")) {
        --depth;
      }
    }
    if (depth == 0) {
      Token& opening = tokens_[static_cast<std::size_t>(first)];
      Token& closing = tokens_[static_cast<std::size_t>(last - 1)];
      opening.kind = closing.kind = Token::Kind::type_bracket;
      opening.mate = last - 1;
      closing.mate = first;
    }
  }
}

const Token& Tokens::operator[](int index) const {
  static const Token beyond;
  return index >= 0 && index < size() ? tokens_[static_cast<std::size_t>(index)] : beyond;
}

std::string_view Tokens::text(int first, int last) const {
  return source_.substr(static_cast<std::size_t>((*this)[first].offset),
                        static_cast<std::size_t>((*this)[last].end() - (*this)[first].offset));
}

int Tokens::after(int index) const { return std::max(index, (*this)[index].mate) + 1; }

int Tokens::line_start(int index) const {
  return static_cast<int>(source_.rfind('\n', static_cast<std::size_t>((*this)[index].offset)) + 1);
}

int Tokens::line_end(int index) const {
  return static_cast<int>(
      length_through(source_, "\n", static_cast<std::size_t>((*this)[index].end())));
}

std::string_view Tokens::indent(int index) const {
  const std::string_view line = source_.substr(static_cast<std::size_t>(line_start(index)));
  return line.substr(0, line.find_first_not_of(" \t"));
}

}  // namespace zigzag::repair

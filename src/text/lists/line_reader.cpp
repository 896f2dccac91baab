#include "text/lists/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "board/limits.hpp"
#include "text/brackets/board_start.hpp"
#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::text::lists {
namespace {

using Role = Line::Role;

// A line and its brackets are held whole, so these bound the memory.
constexpr std::int64_t max_spare_tokens = 1'000'000;
constexpr std::int64_t max_tokens_for_number = 32;
constexpr std::int64_t max_numbers_for_shortcut = 4;

std::int64_t numbers_in(std::string_view text) {
  std::int64_t count = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (wording::is_digit(text[index]) && (index == 0 || !wording::is_digit(text[index - 1]))) {
      ++count;
    }
  }
  return count;
}

bool is_bullet(const Token& token, const Token& next) {
  return !next.attached && (token.is('-') || token.is('*') || token.is('+') || token.text == "•");
}

bool is_marker(const Token& token, const Token& next) {
  return token.kind == Kind::number && token.is_whole() &&
         (next.is(')') || (token.text.ends_with('.') && (!next.attached || next.ends_line())));
}

}  // namespace

Token LineReader::take() {
  Token token = lexer_.peek_in_line();
  lexer_.skip();
  for (; line_ < token.place.line; ++line_) {
    text_ += '\n';
    line_start_ = text_.size();
  }
  if (!token.text.empty() && text_.size() < line_start_ + wording::max_excerpt_bytes) {
    text_ += (token.attached || text_.size() == line_start_ ? "" : " ") + token.text;
  }
  follow_strikes(token);
  if (token.kind == Kind::number) {
    const auto shortcuts = static_cast<std::size_t>(++numbers_in_line_ / max_numbers_for_shortcut);
    checked_at(token.place, [&] { check_shortcut_count(shortcuts); });
  }
  if (++tokens_in_line_ > max_spare_tokens + max_tokens_for_number * numbers_in_line_) {
    throw InputError(token.place, "this is past the limit of a million words and signs in a line");
  }
  return token;
}

void LineReader::follow_strikes(const Token& token) {
  if (token.ends_line() || token.kind == Kind::word || token.kind == Kind::number) {
    signs_.clear();
  }
  signs_ = signs_.substr(signs_.size() - std::min<std::size_t>(signs_.size(), 3)) + token.text;
  has_tildes_ = signs_.ends_with("~~") || (has_tildes_ && !token.starts_line);
  is_in_dash_comment_ = signs_.ends_with(",--") || signs_.ends_with(";--") ||
                        (is_in_dash_comment_ && !token.ends_line());
  is_in_markup_comment_ =
      signs_.ends_with("<!-") || (is_in_markup_comment_ && !signs_.ends_with("-->"));
}

/// Whether the line so far may be a comment of a kind that the lexer does not know.
bool LineReader::is_struck_out() const {
  const std::string_view line = std::string_view(text_).substr(line_start_);
  const bool has_hash = line.starts_with('#') && !line.starts_with("##");
  // In `#1 4-14` the hash belongs to the first number.
  const bool is_numbered = line.size() > 1 && wording::is_digit(line[1]) && numbers_in(line) > 1;
  return (has_hash && !is_numbered) || line.starts_with("-- ") || line.starts_with("; ") ||
         (line.starts_with(';') && line.find('=') != std::string_view::npos) || has_tildes_ ||
         is_in_dash_comment_ || is_in_markup_comment_;
}

void LineReader::add(const Token& token, GroupBuilder& builder) {
  if (is_in_dash_comment_ && token.kind == Kind::word) {
    return;
  }
  const bool may_be_struck_out = token.looks_numeric() && is_struck_out();
  builder.add(token, lexer_.peek_in_line(), may_be_struck_out);
}

/// Empty for a comment that holds a pair, which is a shortcut that has been put aside.
Label LineReader::comment_as_heading() const {
  Label label;
  if (numbers_in(lexer_.comment()) > 1) {
    return label;
  }
  if (lexer_.comment().starts_with("...") || lexer_.comment().starts_with(" ...")) {
    label.add("…", lexer_.comment_start());
  }
  std::string word;
  for (const char letter : lexer_.comment() + ' ') {
    if (Glyph{letter, 1}.is_word_part()) {
      word += letter;
    } else if (!word.empty()) {
      label.add(std::exchange(word, {}), lexer_.comment_start());
    }
  }
  return label;
}

// NOLINTNEXTLINE(misc-no-recursion): the depth of brackets has a limit.
Group LineReader::read_bracket(const Token& opener, int depth) {
  if (depth > max_depth) {
    refuse_depth(opener.place);
  }
  Group bracket{opener.symbol, opener.place};
  GroupBuilder builder(bracket);
  for (Token token = take(); !token.is(closer_of(opener.symbol)); token = take()) {
    if (token.kind == Kind::end || token.kind == Kind::close) {
      refuse_token(token, fmt::format(R"(the "{}" that closes line {}'s "{}")",
                                      closer_of(opener.symbol), opener.place.line, opener.symbol));
    }
    if (token.kind == Kind::open) {
      builder.add_bracket(token, read_bracket(token, depth + 1));
    } else if (token.kind == Kind::line_end && token.starts_line && token.after_comment) {
      builder.add_heading(comment_as_heading());
    } else {
      add(token, builder);
    }
  }
  builder.finish();
  return bracket;
}

/// Outside code, `//` and `#` may be meant to part two pairs.
void LineReader::check_comment(const Line& line) const {
  const bool is_code = text_.find_last_of(")]};") == text_.find_last_not_of(',');
  if (line.numbers > 1 && !is_code && numbers_in(lexer_.comment()) > 1) {
    throw InputError(lexer_.comment_start(),
                     "the comment may hold a pair; give the comment a line of its own, or part the "
                     "pairs with a comma");
  }
}

Line LineReader::line_without_text(const Token& line_end) const {
  if (!line_end.after_comment) {
    return {{.place = line_end.place}, Role::blank, line_end.place.column};
  }
  const Place start = lexer_.comment_start();
  Line line{{.place = start}, Role::comment, start.column};
  GroupBuilder(line).add_heading(comment_as_heading());
  return line;
}

std::optional<Line> LineReader::next() {
  tokens_in_line_ = numbers_in_line_ = 0;
  Token token = take();
  if (token.kind == Kind::end) {
    return std::nullopt;
  }
  if (token.kind == Kind::line_end) {
    return line_without_text(token);
  }
  Line line{{.place = token.place}, Role::text, token.place.column};
  GroupBuilder builder(line);
  const bool has_marker = is_marker(token, lexer_.peek_in_line());
  if (has_marker || is_bullet(token, lexer_.peek_in_line())) {
    line.role = Role::item;
    line.indent += 2;
  }
  if (token.kind == Kind::word && token.text.size() == 1 && lexer_.peek_in_line().is(')')) {
    line.role = Role::item;
    token = take();  // The letter of `a)` is only a bullet.
  }
  for (; !token.ends_line() || builder.is_in_cell(); token = take()) {
    if (token.kind == Kind::end) {
      refuse_token(token, "the closing quote");
    }
    if (token.kind == Kind::line_end) {
      continue;
    }
    if (token.kind == Kind::open) {
      Group bracket = read_bracket(token, 1);
      if (token.starts_line && token.is('[') && bracket.numbers == 0 &&
          lexer_.peek_in_line().ends_line()) {
        line.role = Role::section;
        line.indent = 0;
      }
      builder.add_bracket(token, std::move(bracket));
    } else if (token.is(']') || token.is('}')) {
      throw InputError(token.place,
                       "this {} closes no bracket, so the list may have lost its start",
                       describe(token));
    } else {
      add(token, builder);
    }
    line.ends_sentence = token.is(':') || token.is('.') || token.is('!') || token.is('?');
  }
  builder.finish();
  if (has_marker) {
    line.fields.front().number->form = Number::Form::marker;
  }
  if (token.after_comment) {
    check_comment(line);
  }
  return line;
}

InputError LineReader::quoting(const InputError& error) {
  while (line_ == error.place().line && !lexer_.is_at_line_start() &&
         text_.size() < line_start_ + wording::max_excerpt_bytes &&
         !lexer_.peek_in_line().ends_line()) {
    tokens_in_line_ = numbers_in_line_ = 0;
    take();
  }
  std::size_t start = 0;
  for (std::int64_t line = 1; line < std::min(error.place().line, line_); ++line) {
    start = text_.find('\n', start) + 1;
  }
  const std::string line = text_.substr(start, text_.find('\n', start) - start);
  if (line.empty() || error.place().line > line_) {
    return error;
  }
  return {error.place(), "in {}, {}", wording::excerpt(line), error.what()};
}

}  // namespace zigzag::text::lists

#include "text/brackets/json_values.hpp"

#include <algorithm>
#include <set>

#include "text/brackets/board_start.hpp"
#include "text/json.hpp"
#include "text/sheet.hpp"
#include "wording/words.hpp"

namespace zigzag::text::json {
namespace {

std::string take_string(Lexer& lexer, std::size_t max_bytes) {
  const Place place = lexer.peek().place;
  std::optional<std::string> text = lexer.take_string(max_bytes);
  if (!text) {
    throw InputError(place, "this string ends early; close it with a quote on the same line");
  }
  return std::move(*text);
}

/// A line that was cut short must not swallow the board on the next.
void check_line_is_whole(Lexer& lexer) {
  const Token& token = lexer.peek();
  if (token.place.column == 1 && token.is('{')) {
    check_not_cut_off(lexer, lexer.after_taken());
  }
}

void read_items(Lexer& lexer, const std::function<void()>& read_item) {
  const char closer = closer_of(lexer.take().symbol);
  while (!lexer.skip_if(closer)) {
    check_line_is_whole(lexer);
    read_item();
    if (!lexer.peek().is(closer) && !lexer.skip_if(',')) {
      check_line_is_whole(lexer);
      refuse_token(lexer.peek(), fmt::format("a comma or the closing \"{}\"", closer));
    }
  }
}

void skip_value(Lexer& lexer) {
  const std::int64_t level = lexer.depth();
  do {
    check_line_is_whole(lexer);
    const Token& token = lexer.peek();
    const bool is_missing = lexer.depth() == level && (token.kind == Kind::close || token.is(','));
    if (token.kind == Kind::end || is_missing) {
      refuse_token(token, lexer.depth() == level ? "a value" : "a closing bracket");
    }
    if (token.kind == Kind::open && lexer.depth() + 1 >= level + max_depth) {
      refuse_depth(token.place);
    }
    if (token.kind == Kind::quote) {
      take_string(lexer, 0);
    } else {
      lexer.skip();
    }
  } while (lexer.depth() > level);
}

}  // namespace

std::string read_text(Lexer& lexer, std::string_view what) {
  if (lexer.peek().kind != Kind::quote) {
    refuse_token(lexer.peek(), fmt::format("{} in quotes", what));
  }
  const Place place = lexer.peek().place;
  std::string inside = take_string(lexer, max_text_bytes + 1);
  if (inside.size() > max_text_bytes) {
    throw InputError(place, "{} is too long; the limit is 100,000 bytes", what);
  }
  if (std::all_of(inside.begin(), inside.end(),
                  [](char byte) { return byte >= ' ' && byte <= '~' && byte != '\\'; })) {
    return inside;
  }
  const Json text = Json::parse('"' + inside + '"', nullptr, false);
  if (!text.is_string()) {
    throw InputError(place,
                     "{}, {}, is not a JSON string; save it as UTF-8, and write \\\\ for a "
                     "backslash and \\t for a tab",
                     what, wording::excerpt(inside));
  }
  return text.get<std::string>();
}

std::int64_t read_integer(Lexer& lexer, std::string_view what) {
  const char quote = lexer.peek().kind == Kind::quote ? lexer.take().symbol : '\0';
  const std::int64_t value = whole_number(lexer.peek(), what);
  lexer.skip();
  if (quote != 0 && !lexer.skip_if(quote)) {
    refuse_token(lexer.peek(), "the closing quote");
  }
  return value;
}

bool read_switch(Lexer& lexer, std::string_view what) {
  const Token& token = lexer.peek();
  const bool on = token.is_word("true") || token.is_word("True");
  if (!on && !token.is_word("false") && !token.is_word("False")) {
    refuse_token(token, fmt::format("true or false for {}", what));
  }
  lexer.skip();
  return on;
}

void read_object(Lexer& lexer, std::string_view what,
                 const std::function<bool(const Key&)>& read_value) {
  if (!lexer.peek().is('{')) {
    refuse_token(lexer.peek(), fmt::format("{} in braces", what));
  }
  std::set<std::string> seen;
  read_items(lexer, [&] {
    const Place place = lexer.peek().place;
    const bool bare = lexer.peek().kind == Kind::word || lexer.peek().kind == Kind::number;
    const Key key{bare ? lexer.take().text : read_text(lexer, "a key"), place};
    if (!lexer.skip_if(':')) {
      refuse_token(lexer.peek(), "a colon");
    }
    check_line_is_whole(lexer);
    if (!read_value(key)) {
      skip_value(lexer);
    } else if (!seen.insert(key.name).second) {
      throw InputError(place, "the key {} comes twice; keep one", wording::excerpt(key.name));
    }
  });
}

void read_list(Lexer& lexer, std::string_view what, const std::function<void()>& read_item) {
  if (!lexer.peek().is('[') && !lexer.peek().is('(')) {
    refuse_token(lexer.peek(), what);
  }
  read_items(lexer, read_item);
}

}  // namespace zigzag::text::json

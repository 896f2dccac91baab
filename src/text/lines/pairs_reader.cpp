#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "board/limits.hpp"
#include "text/form_reader.hpp"
#include "text/lines/grid_line.hpp"
#include "text/shortcut_draft.hpp"

namespace zigzag::text {
namespace {

bool is_any_of(const Token& token, std::initializer_list<std::string_view> lower_case_words) {
  const auto matches = [](char byte, char lower) {
    return (byte >= 'A' && byte <= 'Z' ? byte + 'a' - 'A' : byte) == lower;
  };
  return std::any_of(lower_case_words.begin(), lower_case_words.end(), [&](std::string_view word) {
    return std::equal(token.text.begin(), token.text.end(), word.begin(), word.end(), matches);
  });
}

/// What the words above and beside the pairs say about them.
class Headings {
 public:
  void add_word(const Token& word) {
    if (is_any_of(word, {"to", "end", "target", "destination"})) {
      heading_.target_first = !heading_.names_source;
    } else if (is_any_of(word, {"from", "start", "source"})) {
      heading_.names_source = true;
      if (heading_.target_first) {
        throw InputError(word.place,
                         fmt::format("this header puts {} second, but a pair starts with the cell "
                                     "that its shortcut leaves; swap the columns",
                                     describe(word)));
      }
    } else {
      heading_.ladders = heading_.ladders || is_any_of(word, {"ladders"});
      heading_.snakes = heading_.snakes || is_any_of(word, {"snakes", "chutes"});
      direction_ = Direction::either;
      if (heading_.ladders != heading_.snakes) {
        direction_ = heading_.ladders ? Direction::ladder : Direction::snake;
      }
      has_pairs_ = false;
    }
  }

  void add_number() {
    end_heading();
    has_pairs_ = true;
  }

  void add_blank_line() { direction_ = has_pairs_ ? Direction::either : direction_; }
  void end_heading() { heading_ = {}; }

  /// "Snakes" or "Ladders" holds until other words, or a blank line below its pairs.
  [[nodiscard]] Direction direction() const { return direction_; }

 private:
  struct Heading {
    bool ladders = false;
    bool snakes = false;
    bool names_source = false;
    bool target_first = false;
  };

  Heading heading_;
  Direction direction_ = Direction::either;
  bool has_pairs_ = false;
};

/// A group is a line, or the inside of an innermost bracket. It holds one pair, or several that
/// are each joined.
class PairsParser {
 public:
  void add(const Token& token, bool in_brackets) {
    if (token.looks_numeric()) {
      add_number(token);
    } else if (token.kind == Kind::line_end) {
      end_line(token, in_brackets);
    } else if (token.kind == Kind::open || token.kind == Kind::close || token.kind == Kind::end) {
      end_group();
      after_open_ = token.kind == Kind::open;
    } else if (token.kind == Kind::arrow || token.is('-') || token.is(':') ||
               is_any_of(token, {"to"})) {
      joined_ = true;
    } else if (first_ && token.kind != Kind::quote && !is_separator(token)) {
      refuse_token(token, fmt::format("the cell that {} leads to", first_->value));
    }
    if (token.kind == Kind::word && !first_) {
      headings_.add_word(token);
      joined_ = false;
    }
  }

  [[nodiscard]] const ShortcutDraft& shortcuts() const { return shortcuts_; }

 private:
  void add_number(const Token& number) {
    const Cell cell = whole_number(number, "a cell's number");
    const bool joined = std::exchange(joined_, false);
    headings_.add_number();
    if (!first_) {
      if (pairs_in_group_ > 0 && (has_loose_pair_ || joined)) {
        refuse_unclear(number);
      }
      first_ = number;
      return;
    }
    if (pairs_in_group_ > 0 && !joined) {
      refuse_unclear(*first_);
    }
    shortcuts_.add_listed({first_->value, cell}, first_->place, headings_.direction());
    first_.reset();
    has_loose_pair_ = !joined;
    ++pairs_in_group_;
  }

  void end_line(const Token& line_end, bool in_brackets) {
    if (line_end.starts_line && !line_end.after_comment && !in_brackets) {
      headings_.add_blank_line();
    }
    headings_.end_heading();
    // Pretty-printed JSON gives each number of a pair a line.
    if (!(in_brackets && after_open_ && pairs_in_group_ == 0)) {
      end_group();
    }
  }

  void end_group() {
    if (first_) {
      throw InputError(first_->place,
                       fmt::format("{} has no partner; a shortcut is two cells, as in 4-14, and "
                                   "a heading holds no number",
                                   describe(*first_)));
    }
    after_open_ = false;
    joined_ = false;
    has_loose_pair_ = false;
    pairs_in_group_ = 0;
  }

  [[noreturn]] static void refuse_unclear(const Token& number) {
    throw InputError(number.place, fmt::format("it is unclear which pair {} belongs to; give each "
                                               "pair a line, or join each as in 4-14, 9-31",
                                               describe(number)));
  }

  ShortcutDraft shortcuts_;
  Headings headings_;
  std::optional<Token> first_;  ///< The first number of a pair, until the second comes.
  bool joined_ = false;         ///< A dash, arrow, colon or "to" has followed the last number.
  bool after_open_ = false;
  bool has_loose_pair_ = false;
  std::int64_t pairs_in_group_ = 0;
};

class PairsReader final : public FormReader {
 public:
  PairsReader(Lexer& lexer, Cell cells, const Rules& rules)
      : lexer_(lexer), cells_(cells), rules_(rules) {}

  std::optional<Sheet> next() override {
    if (std::exchange(finished_, true)) {
      return std::nullopt;
    }
    checked_at({}, [&] { check_cells(cells_); });
    PairsParser parser;
    for (bool more = true; more; lexer_.skip()) {
      const Token& token = lexer_.peek_in_line();
      parser.add(token, lexer_.depth() > 0);
      more = token.kind != Kind::end;
    }
    if (lexer_.depth() > 0) {
      refuse_token(lexer_.peek(), "a closing bracket");
    }
    if (parser.shortcuts().size() == 0) {
      throw InputError({},
                       "the input ends with no pair in it; list the board's shortcuts as in "
                       "4-14, 17-7");
    }
    return Sheet{parser.shortcuts().build({cells_, std::nullopt}, rules_, {}),
                 default_columns(cells_)};
  }

 private:
  Lexer& lexer_;
  Cell cells_;
  Rules rules_;
  bool finished_ = false;
};

}  // namespace

std::unique_ptr<FormReader> pairs_reader(Lexer& lexer, Cell cells, const Rules& rules) {
  return std::make_unique<PairsReader>(lexer, cells, rules);
}

}  // namespace zigzag::text

#include <algorithm>
#include <utility>

#include "board/limits.hpp"
#include "text/forms.hpp"
#include "text/lines/game_words.hpp"
#include "wording/words.hpp"

namespace zigzag::text {
namespace {

/// A number that stood alone on its line, and what has come since.
struct Count {
  Token number;
  std::int64_t pairs = 0;
  std::int64_t named_lines = 0;
  std::int64_t names = 0;

  void check() const {
    const std::int64_t found = pairs > 0 ? pairs : named_lines;
    if (found != number.value && (pairs > 0 || names != number.value)) {
      throw InputError(number.place,
                       "{} stands alone, so it counts the pairs or names below, but they are {}; a "
                       "shortcut is two cells, as in 4-14 (if it counts boards, try {})",
                       number.value, found, wording::mention("input_format", "hackerrank"));
    }
  }
};

class PairsReader {
 public:
  explicit PairsReader(Lexer& lexer) : lexer_(lexer) {}

  ShortcutDraft read() && {
    for (bool has_more = true; has_more;) {
      has_more = lexer_.peek_in_line().kind != Kind::end;
      add(take());
    }
    if (depth_ > 0) {
      refuse_token(previous_, "a closing bracket");
    }
    start_count(std::nullopt);
    if (has_other_pairs_ && unnamed_call_) {
      throw InputError(
          *unnamed_call_,
          R"(these numbers may be no shortcut; write them as 4-14, or put "# " before the line)");
    }
    if (shortcuts_.shortcuts().empty()) {
      throw InputError({}, "the input has no pair in it; list the shortcuts as in 4-14, 17-7");
    }
    return std::move(shortcuts_);
  }

 private:
  /// A line, with any others that its brackets hold.
  struct Line {
    std::string foreign{};  ///< Its first word that is not the game's.
    std::int64_t words = 0;
    std::int64_t pairs = 0;
    bool starts_with_word = false;
    bool has_game_word = false;
    bool names_both_kinds = false;
    std::optional<Place> second_column{};  ///< If it may be a table's header.
    bool names_target = false;             ///< In that column or a later one.
    std::optional<Token> in_prose{};       ///< The first number of a pair outside code.
  };

  /// What a group stands in: `(4, 14)`, `a = [4, 17]`, `f(4, 14)` or `a = (4, 14)`, or other code.
  enum class Bracket { prose, assigned, call, code };

  /// A line, or the inside of an innermost bracket. It holds one pair, or several that are joined.
  struct Group {
    std::optional<Token> first{};         ///< Of a pair, until the second comes.
    std::optional<GameWord> first_end{};  ///< Set in a record.
    char joiner = 0;  ///< What has followed the last number: '-', ':', or '?' for a doubtful word.
    bool starts_item = false;  ///< `first` follows a list's bracket, a comma or a line end.
    bool has_pairs = false;
    bool has_loose_pair = false;
    Bracket bracket = Bracket::code;
  };

  Token take() {
    Token token = lexer_.peek_in_line();
    lexer_.skip();
    quote_ = token.starts_line ? "" : quote_;
    if (quote_.size() < wording::max_excerpt_bytes && !token.text.empty()) {
      quote_ += (token.attached || quote_.empty() ? "" : " ") + token.text;
    }
    return token;
  }

  void add(Token token) {
    if (token.starts_line && token.after_comment &&
        lexer_.comment().find_first_of("0123456789") == std::string::npos) {
      for (const GameWord word : game_words_in(lexer_.comment())) {
        if (word.role == WordRole::kind) {
          headings_.add_kind(word, depth_);
        }
      }
    }
    if (token.looks_numeric()) {
      add_number(token);
    } else if (token.kind == Kind::word) {
      add_word(token);
    } else if (token.ends_line()) {
      end_line(token);
    } else if (token.is_bracket()) {
      add_bracket(token);
    } else if (token.kind == Kind::arrow || token.is('-') || token.is(':')) {
      group_.joiner = group_.joiner != 0 ? group_.joiner : token.is(':') ? ':' : '-';
    } else if (token.is_separator()) {
      check_word_after_pair();
      if (group_.has_pairs && group_.first && previous_.is('-') && previous_.attached) {  // `9-,`
        end_group(token);
      }
    } else if (group_.first && token.kind != Kind::quote && previous_.kind != Kind::word) {
      refuse(token, fmt::format("{} joins no two cells", describe(token)), token);
    }
    if (token.kind != Kind::quote) {
      previous_ = std::move(token);
    }
  }

  void add_word(const Token& token) {
    const std::vector<GameWord> words = game_words_in(token.text);
    ++line_.words;
    line_.starts_with_word = line_.starts_with_word || token.starts_line;
    is_id_ = depth_ > 0 && token.text == "id";
    group_.has_pairs = group_.has_pairs && group_.first;
    line_.has_game_word = line_.has_game_word || (!words.empty() && token.text.size() > 1);
    // In a sentence, a space follows a comma.
    const bool is_parted = previous_.is_separator() && (token.attached || line_.words == 2 || end_);
    if (depth_ == 0 && line_.words > 1 && (is_parted || token.tabs > 0)) {
      line_.second_column = line_.second_column.value_or(token.place);
    }
    if (words.empty()) {
      headings_.add_other_word(depth_);
      group_.joiner = '?';
      line_.foreign = line_.foreign.empty() ? token.text : line_.foreign;
      check_prose(token);
    }
    for (const GameWord word : words) {
      if (word.role == WordRole::kind) {
        line_.names_both_kinds = headings_.add_kind(word, depth_) || line_.names_both_kinds;
        word_follows_pair_ = last_ && !word.is_plural;
      } else if (word.role == WordRole::distance) {
        group_.joiner = '?';
      } else if (word.role != WordRole::filler) {
        add_end(word, token);
      }
    }
  }

  /// One such word names the next number. Two are the header of a table.
  void add_end(GameWord word, const Token& token) {
    if (word.direction == Direction::ladder && headings_.direction() == Direction::snake) {
      word.role = word.role == WordRole::source ? WordRole::target : WordRole::source;
    }
    line_.names_target =
        line_.names_target || (line_.second_column && word.role == WordRole::target);
    if (!end_ || end_->role == word.role || group_.first) {
      end_ = word;
      return;
    }
    if (word.role == WordRole::source) {
      throw InputError(token.place,
                       "this header puts {} second, but a pair starts with the cell that its "
                       "shortcut leaves; swap the columns",
                       describe(token));
    }
    if (headings_.direction() == Direction::either) {
      headings_.add_kind({WordRole::kind, end_->direction, true}, depth_);
    }
    end_.reset();
  }

  void add_number(const Token& number) {
    if (number.kind == Kind::word) {
      refuse(number, describe(number) + " is not a number", number);
    }
    static_cast<void>(whole_number(number, "a cell's number"));
    word_follows_pair_ = false;
    if (std::exchange(is_id_, false) && previous_.kind == Kind::symbol) {
      return;
    }
    const char joiner = std::exchange(group_.joiner, 0);
    const std::optional<GameWord> end = std::exchange(end_, std::nullopt);
    const bool is_joined = joiner != 0 || end;
    if (group_.has_pairs && (group_.first ? !is_joined : is_joined || group_.has_loose_pair)) {
      refuse(number, fmt::format("it is unclear which pair {} belongs to", number.value), number);
    }
    if (!group_.first) {
      group_.starts_item = previous_.is('[') || previous_.is(',') || previous_.ends_line();
      group_.first = number;
      group_.first_end = end;
      return;
    }
    const Token first = *std::exchange(group_.first, std::nullopt);
    ++line_.pairs;
    group_.has_pairs = true;
    group_.has_loose_pair = !is_joined;
    const bool is_aside = group_.bracket == Bracket::prose && (is_joined || line_.foreign.empty());
    const bool may_be_column = group_.bracket == Bracket::assigned && !is_joined;
    const bool may_be_range =
        previous_.is('-') && !(group_.starts_item && lexer_.peek_in_line().kind == Kind::quote);
    if (depth_ == 0 || is_aside || may_be_column || may_be_range) {
      line_.in_prose = line_.in_prose.value_or(first);
    }
    if (group_.first_end && (end ? end->role == group_.first_end->role : joiner != '-')) {
      refuse(first, "both numbers follow the name of one end", number);
    }
    check_prose(number);
    if ((joiner == '?' || number.text.starts_with('+')) && !end) {
      refuse(first, "the words do not say where a shortcut starts and ends", number);
    }
    if (quote_.find("~~") != std::string::npos || (quote_.starts_with('#') && quote_[1] != '#')) {
      refuse(first, "the pair may be struck out", number);
    }
    add_pair(first, number.value, end);
  }

  void add_pair(const Token& first, Cell second, std::optional<GameWord> second_end) {
    if (doubtful_header_ && group_.has_loose_pair && depth_ == 0) {
      throw InputError(*doubtful_header_,
                       R"(this column may not be a cell; head the columns "from" and "to")");
    }
    const bool is_swapped = second_end && second_end->role == WordRole::source;
    const auto pair = is_swapped ? Shortcut{second, first.value} : Shortcut{first.value, second};
    const bool is_named = headings_.direction() != Direction::either;
    shortcuts_.add_listed(pair, first.place,
                          is_named || !second_end ? headings_.direction() : second_end->direction);
    if ((group_.bracket == Bracket::call || group_.bracket == Bracket::prose) &&
        group_.has_loose_pair && !is_named && !line_.foreign.empty()) {
      unnamed_call_ = unnamed_call_.value_or(first.place);
    } else {
      has_other_pairs_ = true;
    }
    last_ = is_named && headings_.is_beside() ? std::nullopt : std::optional(first.place);
    headings_.add_pair();
    if (count_) {
      ++count_->pairs;
    }
  }

  /// As in `4,14,ladder`.
  void check_word_after_pair() {
    if (std::exchange(word_follows_pair_, false)) {
      check_direction(shortcuts_.shortcuts().back(), *last_, headings_.direction());
      headings_.end_if(true);
    }
  }

  void add_bracket(const Token& bracket) {
    if (bracket.kind == Kind::close) {
      check_word_after_pair();
      last_ = group_.bracket == Bracket::prose ? last_ : std::nullopt;
      end_.reset();
    }
    end_group(bracket);
    const bool is_assigned = previous_.is('=');
    if (bracket.is('(') && (is_assigned || (bracket.attached && previous_.kind == Kind::word))) {
      group_.bracket = Bracket::call;
    } else if (bracket.kind == Kind::open && depth_ == 0 && (is_assigned || bracket.is('('))) {
      group_.bracket = is_assigned ? Bracket::assigned : Bracket::prose;
    }
    depth_ = std::max(0, depth_ + (bracket.kind == Kind::open ? 1 : -1));
    headings_.close_bracket(depth_);
  }

  void end_line(const Token& end) {
    check_word_after_pair();
    headings_.end_line(depth_, depth_ == 0 && end.starts_line && !end.after_comment);
    // Pretty-printed JSON gives each number of a pair a line.
    if (depth_ > 0 && end.kind != Kind::end && (!group_.has_pairs || group_.first_end)) {
      return;
    }
    if (line_.pairs == 1 && line_.names_both_kinds && line_.in_prose) {
      refuse(*line_.in_prose, "one pair beside both kinds may be a title's range", end);
    }
    if (depth_ == 0 && line_.pairs == 0) {
      if (line_.words > 0) {
        doubtful_header_ =
            line_.has_game_word && !line_.names_target ? line_.second_column : std::nullopt;
      }
      if (count_ && count_->pairs == 0 && line_.starts_with_word && !line_.foreign.empty()) {
        ++count_->named_lines;
        count_->names += line_.words;
        group_.first.reset();
      } else if (group_.first && !group_.first_end && !end_ && line_.foreign.empty()) {
        start_count(Count{*std::exchange(group_.first, std::nullopt)});
      }
    }
    end_group(end);
    last_.reset();
    end_ = line_.foreign.empty() && line_.pairs == 0 && !line_.second_column ? end_ : std::nullopt;
    line_ = {};
  }

  void start_count(std::optional<Count> next) {
    if (const std::optional<Count> count = std::exchange(count_, std::move(next))) {
      count->check();
    }
  }

  void end_group(const Token& end) {
    if (group_.first) {
      refuse(*group_.first,
             fmt::format("{} stands alone{}", group_.first->value,
                         end.kind == Kind::close && depth_ > 0 ? " in its brackets" : ""),
             end);
    }
    group_ = {};
  }

  void check_prose(const Token& last) {
    if (line_.in_prose && !line_.foreign.empty()) {
      refuse(*line_.in_prose, "", last);
    }
  }

  /// Quotes the line, of which `last` has just been taken.
  [[noreturn]] void refuse(const Token& at, std::string fault, Token last) {
    while (!last.ends_line()) {
      last = take();
    }
    if (fault.empty() || (!line_.foreign.empty() && depth_ == 0)) {
      fault = wording::excerpt(line_.foreign) + " is neither a cell nor a word of the game";
    }
    throw InputError(at.place,
                     "in {}, {}; write each shortcut as 4-14 or [4, 14], and start "
                     R"(any other line with "# ")",
                     wording::excerpt(quote_), fault);
  }

  Lexer& lexer_;
  ShortcutDraft shortcuts_;
  Headings headings_;
  std::optional<Count> count_;
  Line line_;
  Group group_;
  Token previous_;
  std::string quote_;
  int depth_ = 0;
  std::optional<GameWord> end_;  ///< Which end of a shortcut the next number is.
  std::optional<Place> last_;    ///< Of the last pair, while a word may yet name its kind.
  std::optional<Place> doubtful_header_;
  std::optional<Place> unnamed_call_;  ///< Such as `randint(1, 6)` in a whole program.
  bool has_other_pairs_ = false;
  bool word_follows_pair_ = false;
  bool is_id_ = false;  ///< The next number only numbers a record.
};

}  // namespace

void read_pairs(Reader& reader) {
  const Cell cells = reader.options.cells;
  checked_at({}, [&] { check_cells(cells); });
  reader.give(PairsReader(reader.lexer).read().build({cells, std::nullopt}, reader.rules, {}));
}

}  // namespace zigzag::text

#include <fmt/format.h>

#include <utility>

#include "board/limits.hpp"
#include "text/form_reader.hpp"
#include "text/shortcut_draft.hpp"

namespace zigzag::text {
namespace {

class ContestReader final : public FormReader {
 public:
  ContestReader(Lexer& lexer, Format format, const Rules& rules)
      : lexer_(lexer), format_(format), rules_(rules) {}

  std::optional<Sheet> next() override {
    constexpr Cell cells = 100;
    if (std::exchange(lost_count_, true)) {
      return std::nullopt;
    }
    if (!boards_left_) {
      boards_left_ = format_ == Format::hackerrank ? read_count("the count of boards") : 1;
    }
    if (*boards_left_ == 0) {
      check_nothing_left();
      return std::nullopt;
    }
    --*boards_left_;
    const Place start = lexer_.peek().place;
    ShortcutDraft shortcuts;
    const std::int64_t ladders = read_count("the count of ladders");
    if (format_ == Format::hackerrank) {
      read_pairs(ladders, shortcuts);
      read_pairs(read_count("the count of snakes"), shortcuts);
    } else {
      read_pairs(ladders + read_count("the count of snakes"), shortcuts);
    }
    if (lexer_.peek_in_line().kind == Kind::line_end) {
      lexer_.skip();
    }
    // A count that is too low shows only in what is left over, and would give a wrong answer.
    if (*boards_left_ == 0 && !lexer_.would_wait()) {
      check_nothing_left();
    }
    lost_count_ = false;
    return Sheet{shortcuts.build({cells, std::nullopt}, rules_, start), default_columns(cells)};
  }

 private:
  void check_nothing_left() {
    if (lexer_.peek().kind != Kind::end) {
      refuse_token(lexer_.peek(), "by the counts above, the end of the input");
    }
  }

  std::int64_t read_number(std::string_view what) {
    lexer_.skip_if(',');
    return whole_number(lexer_.take(), what);
  }

  std::int64_t read_count(std::string_view what) {
    const Place place = lexer_.peek().place;
    const std::int64_t count = read_number(what);
    if (count < 0) {
      throw InputError(place, fmt::format("{} is 0 or more, not {}", what, count));
    }
    return count;
  }

  void read_pairs(std::int64_t count, ShortcutDraft& shortcuts) {
    checked_at(lexer_.after_taken(),
               [&] { check_shortcut_count(static_cast<std::size_t>(count)); });
    for (; count > 0; --count) {
      const Place place = lexer_.peek().place;
      const Cell from = read_number("the cell that a shortcut leaves");
      shortcuts.add_listed({from, read_number("the cell that it leads to")}, place);
    }
  }

  Lexer& lexer_;
  Format format_;
  Rules rules_;
  std::optional<std::int64_t> boards_left_;
  /// Only the counts tell where a board ends, so a fault among the numbers ends the input.
  bool lost_count_ = false;
};

}  // namespace

std::unique_ptr<FormReader> contest_reader(Lexer& lexer, Format format, const Rules& rules) {
  return std::make_unique<ContestReader>(lexer, format, rules);
}

}  // namespace zigzag::text

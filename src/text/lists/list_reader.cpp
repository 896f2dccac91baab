#include <algorithm>
#include <utility>

#include "board/limits.hpp"
#include "text/forms.hpp"
#include "text/lists/grammar.hpp"
#include "text/lists/line_reader.hpp"
#include "text/lists/prose.hpp"
#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::text {
namespace lists {
namespace {

using Role = Line::Role;

/// The words of a line as one label, which ends as the line does.
Label heading_of(const Line& line) {
  Label heading = line.label();
  for (const Field& field : line.fields) {
    heading.sign = std::max(heading.sign, field.label.sign);
    heading.is_call = heading.is_call || field.label.is_call;
    heading.last = field.label.last;
    heading.ends_with_sign = field.label.ends_with_sign;
  }
  return heading;
}

/// A line with numbers also heads those below if it is `Ladder 1:`, `Snakes (3)`, or the first line
/// of a list that goes on.
std::optional<Label> heading_in(const Line& line) {
  const auto last = std::find_if(line.fields.rbegin(), line.fields.rend(),
                                 [](const Field& field) { return field.label.has(sense::kind); });
  const Label words = line.label();
  if (last == line.fields.rend() || last->label.is_code || words.has(sense::source) ||
      (line.numbers > 1 && !last->label.has(sense::plural))) {
    return std::nullopt;
  }
  Label heading = last->label;
  // A sentence such as "There are 3 ladders and 4 snakes" heads both kinds.
  if (heading.sign == 0) {
    heading.senses |= words.senses & sense::kind;
  }
  return heading;
}

/// The heading that ends the line, if it promises a list: `Snakes:`, or `Snakes` alone.
std::optional<Place> promise_in(const Line& line) {
  const Label& last = line.fields.back().label;
  if (!line.fields.back().is_only_words() || !last.has(sense::plural)) {
    return std::nullopt;
  }
  const bool is_one_word = line.fields.size() == 1 && wording::words_of(last.text).size() == 1;
  const bool is_title = last.has_all(sense::snake | sense::ladder);
  const bool is_bare = is_one_word && !is_title && last.sign == 0 && !last.is_code;
  return last.ends_with_sign || is_bare ? std::optional(last.place) : std::nullopt;
}

/// Takes each line as a heading, a count, or what the grammar makes of it.
class ListReader {
 public:
  explicit ListReader(Tally& tally) : tally_(tally) {}

  void read(LineReader& lines) {
    std::optional<Place> promise;  // Of the last line so far.
    while (const std::optional<Line> line = lines.next()) {
      if (line->role != Role::text && line->role != Role::comment) {
        record_.close();
      }
      if (line->role == Role::blank) {
        headings_.add_blank_line();
      } else if (line->numbers > 0) {
        read_numbers(*line);
      } else if (!line->fields.empty()) {
        read_words(*line);
      }
      if (!line->fields.empty() && line->role != Role::comment) {
        promise = promise_in(*line);
      }
    }
    record_.close();
    if (promise && !tally_.empty()) {
      throw InputError(*promise, "the input ends early; list these, or remove their heading");
    }
  }

 private:
  /// The keys of one record stand one below the other.
  void follow_indent(const Line& line) {
    if (std::exchange(indent_, line.indent) > line.indent) {
      record_.close();
    }
  }

  void read_words(const Line& line) {
    const Label words = heading_of(line);
    // Such as `name: Race`, `snakes = {}` or `print("Ladder!")`, which head nothing.
    const bool is_statement = words.sign == '=' || words.is_call;
    const bool is_property =
        !words.ends_with_sign && (is_statement || (words.sign != 0 && !words.has(sense::plural)));
    if (line.role != Role::comment) {
      follow_indent(line);
      tally_.add_line_of_names(words);
    }
    preamble_.read_words(line);
    if (!tally_.empty() && !words.has(sense::other)) {
      check_nothing_is_left_out(line);
    }
    if (is_property && words.has(sense::snake | sense::ladder) &&
        !words.has(sense::plural | sense::other) && !words.is_call) {
      record_.add_kind(words);
    } else if (!is_property && (line.role != Role::comment || words.has(sense::kind))) {
      record_.close();
      headings_.add(line, words);
    }
  }

  void read_numbers(const Line& line) {
    follow_indent(line);
    const Label words = line.label();
    const Field& first = line.fields.front();
    const bool is_lone_number = line.numbers == 1 && words.empty() && first.number &&
                                first.number->form == Number::Form::plain;
    if (is_lone_number && line.role == Role::text && !preamble_.is_row_of_ends(line)) {
      record_.close();
      tally_.add_count_of_lines(*first.number);
      return;
    }
    if (line.numbers == 1 && words.has(sense::aside)) {
      tally_.add_line_of_names(words);
    }
    grammar_.read(line, headings_.scope_of(line), record_);
    if (const std::optional<Label> heading = heading_in(line)) {
      headings_.add(line, *heading);
    }
  }

  Tally& tally_;
  Preamble preamble_;
  Grammar grammar_{tally_, preamble_};
  Record record_{tally_};
  Headings headings_;
  std::int64_t indent_ = 0;
};

std::string summary_of(const Board& board) {
  const auto [ladders, snakes] = kinds_in(board.shortcuts());
  return fmt::format("read {} and {}", wording::count_of(ladders, "ladder"),
                     wording::count_of(snakes, "snake"));
}

/// Nothing if the list has no shortcut.
std::optional<Sheet> read_sheet(Reader& reader) {
  LineReader lines(reader.lexer);
  try {
    Tally tally(reader.options.cells, reader.rules);
    ListReader(tally).read(lines);
    Sheet sheet = tally.finish();
    return tally.empty() ? std::nullopt : std::optional(std::move(sheet));
  } catch (const InputError& error) {
    throw reader.lexer.failed() ? error : lines.quoting(error);
  }
}

}  // namespace
}  // namespace lists

void read_list(Reader& reader) {
  checked_at({}, [&] { check_cells(reader.options.cells); });
  std::optional<Sheet> sheet = lists::read_sheet(reader);
  if (!sheet) {
    throw InputError({}, "the input has no pair in it; list the shortcuts as in 4-14, 17-7");
  }
  const std::string summary = lists::summary_of(sheet->board);
  reader.give(std::move(*sheet));
  reader.source.tell(summary);
}

}  // namespace zigzag::text

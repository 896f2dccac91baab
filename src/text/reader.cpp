#include "text/reader.hpp"

#include <array>
#include <utility>

#include "text/lines/grid_line.hpp"

namespace zigzag::text {
namespace {

/// Whether a row of a grid comes before any matrix or object.
bool looks_like_grid(Lexer& lexer) {
  const Lexer::Lookahead lookahead(lexer);
  bool saw_row = false;
  while (true) {
    const GridLine line = read_grid_line(lexer);
    if (line.role == GridLine::Role::board) {
      return false;
    }
    // A row without -1 may be a stray line of numbers in the text before a matrix.
    const bool is_row = line.role == GridLine::Role::row && !line.is_misbracketed;
    saw_row = saw_row || is_row;
    if ((is_row && line.has_minus_one) || line.role == GridLine::Role::end) {
      return saw_row;
    }
  }
}

/// Refuses Baekjoon's input, in which the first pair counts the ladders and snakes after it.
void check_not_baekjoon(Lexer& lexer) {
  const Lexer::Lookahead lookahead(lexer);
  while (lexer.peek().kind == Kind::word && read_grid_line(lexer).role == GridLine::Role::title) {
  }
  const Place place = lexer.peek().place;
  const auto take_number = [&lexer] {
    lexer.skip_if(',');
    return lexer.peek().is_whole() ? lexer.take().value : -1;
  };
  std::array left{take_number(), std::int64_t{-1}};
  left[1] = left[0] >= 0 ? take_number() : -1;
  bool has_pairs = false;
  for (; left[0] >= 0 && left[1] >= 0 && lexer.peek().kind != Kind::end; has_pairs = true) {
    const Cell from = take_number();
    const Cell to = from > 0 ? take_number() : -1;
    left[to > from ? 0 : 1] -= to > 0 ? 1 : left[1] + 1;
  }
  if (has_pairs && left[0] == 0 && left[1] == 0) {
    throw InputError(place,
                     "this line counts the ladders and snakes below, as Baekjoon's input "
                     "does; read it with " +
                         wording::mention("input_format", "baekjoon") +
                         " alone, or if it is a shortcut, with " + wording::mention("cells") +
                         " and " + wording::mention("input_format", "pairs"));
  }
}

std::unique_ptr<FormReader> reader_for(Lexer& lexer, const ReadOptions& options) {
  const Rules rules = options.rules.over({});
  const bool detects = options.format == Format::detect;
  if (options.format == Format::hackerrank || options.format == Format::baekjoon) {
    return contest_reader(lexer, options.format, rules);
  }
  const bool is_pairs = options.format == Format::pairs || (detects && options.cells != 0);
  if (!is_pairs && options.format != Format::grid && !(detects && looks_like_grid(lexer))) {
    return bracket_reader(lexer, options);
  }
  if (detects) {
    check_not_baekjoon(lexer);
  }
  return is_pairs ? pairs_reader(lexer, options.cells, rules) : grid_reader(lexer, options);
}

}  // namespace

Reader::Reader(Source& source, const ReadOptions& options)
    : options_(options),
      lexer_(source,
             options.format == Format::strict ? Lexer::Dialect::plain : Lexer::Dialect::lenient) {}

std::optional<Sheet> Reader::next() {
  if (std::exchange(has_begun_, true)) {
    return !form_ || lexer_.failed() ? std::nullopt : form_->next();
  }
  form_ = reader_for(lexer_, options_);
  std::optional<Sheet> first = form_->next();
  if (!first) {
    throw InputError({},
                     "the input ends with no board in it; give a matrix such as "
                     "[[-1,-1],[-1,3]], rows of numbers, or a board file (for pairs such as 4-14, "
                     "give the board's size with " +
                         wording::mention("cells") + ')');
  }
  return first;
}

}  // namespace zigzag::text

#include "text/reader.hpp"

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

std::unique_ptr<FormReader> reader_for(Lexer& lexer, const ReadOptions& options) {
  const Rules rules = options.rules.over({});
  switch (options.format) {
    case Format::pairs:
      return pairs_reader(lexer, options.cells, rules);
    case Format::hackerrank:
    case Format::baekjoon:
      return contest_reader(lexer, options.format, rules);
    default:
      break;
  }
  if (options.format == Format::grid ||
      (options.format == Format::detect && looks_like_grid(lexer))) {
    return grid_reader(lexer, rules);
  }
  return bracket_reader(lexer, options);
}

}  // namespace

Reader::Reader(Source& source, const ReadOptions& options)
    : options_(options),
      lexer_(source,
             options.format == Format::strict ? Lexer::Dialect::plain : Lexer::Dialect::lenient) {}

std::optional<Sheet> Reader::next() {
  if (form_) {
    return lexer_.failed() ? std::nullopt : form_->next();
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

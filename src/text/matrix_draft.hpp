#pragma once

#include <optional>
#include <string>

#include "board/numbering.hpp"
#include "text/sheet.hpp"
#include "text/shortcut_draft.hpp"
#include "text/tokens/token.hpp"

namespace zigzag::text {

/// A matrix or grid as it is read, value by value. It keeps only the shortcuts, and makes every
/// check that does not depend on how the rows are written.
class MatrixDraft {
 public:
  explicit MatrixDraft(Place start) : start_(start) {}

  /// Takes a number, or a word that stands where one should. A bad value is refused when its row
  /// ends, since its cell's number depends on the length of a row.
  void add(const Token& value);

  /// Refuses a bad value that is waiting for the end of its row.
  void check_values() const;

  void end_row(Place row_start);

  /// Refuses a matrix that is not square or has a size past the limits.
  void end_matrix() const;

  /// To be called once, after end_matrix().
  [[nodiscard]] Sheet build(const Rules& rules);

  /// The length of the first row, once that has ended.
  [[nodiscard]] Cell side() const { return side_; }
  [[nodiscard]] bool is_square() const {
    return next_.row > 0 && next_.row == side_ && !odd_second_row_;
  }

  /// Where the next value goes.
  [[nodiscard]] Position position() const { return next_; }

  /// As name_cell() has it if the cell's number is known, or else "row 1, column 2".
  [[nodiscard]] std::string name(Position position) const;

  /// Throws, with a hint if the numbers look like something other than a matrix.
  [[noreturn]] void refuse(Place place, std::string message) const;

 private:
  struct BadValue {
    Token token;
    Position position;
  };

  struct Row {
    Place start;
    Cell index;
    Cell length;
  };

  /// If the first two rows differ in length, refuses the one that does not have this.
  void check_first_rows(Cell likely_side) const;
  [[noreturn]] void refuse_length(Row row, Cell other_row, Cell other_length) const;

  Place start_;
  Place first_row_;
  std::optional<Row> odd_second_row_;
  Position next_{0, 0};
  Cell side_ = 0;
  Cell values_ = 0;
  ShortcutDraft shortcuts_;  ///< Until build(), `from` counts the values before it.
  std::optional<BadValue> bad_value_;
  bool first_row_counts_up_ = true;
  Cell previous_value_ = 0;
};

}  // namespace zigzag::text

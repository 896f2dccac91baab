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

  /// Refuses anything but a whole number.
  void add(const Token& value);

  void end_row(Place row_start);

  /// Refuses a matrix that is not square or has a size past the limits.
  void end_matrix() const;

  /// To be called once, after end_matrix().
  [[nodiscard]] Sheet build(const Rules& rules);

  /// The length of the first row, once that has ended.
  [[nodiscard]] Cell side() const { return side_; }
  [[nodiscard]] bool is_square() const { return side_ > 0 && next_.row == side_ && !odd_row_; }

  /// Where the next value goes.
  [[nodiscard]] Position position() const { return next_; }

  /// Refuses a gap where the next value goes.
  [[noreturn]] void refuse_empty(Place place) const;

  /// Throws, with a hint if the numbers look like something other than a matrix.
  [[noreturn]] void refuse(Place place, std::string message) const;

 private:
  struct Row {
    Place start;
    Cell index;
    Cell length;
  };

  /// Refuses the odd row, or the first if it is the odd one that has the likely length.
  void check_lengths(Cell likely_side) const;

  /// As name_cell() has it if the cell's number is known, or else "row 1, column 2".
  [[nodiscard]] std::string name_next() const;

  Place start_;
  Place first_row_;
  std::optional<Row> odd_row_;  ///< Its length is not the first row's.
  Position next_{0, 0};
  Cell side_ = 0;
  ShortcutDraft shortcuts_;  ///< Until build(), `from` counts the values before it.
  bool holds_minus_one_ = false;
  bool counts_from_0_ = true;  ///< The first row may only number the columns.
  bool counts_from_1_ = true;
};

}  // namespace zigzag::text

#include "text/matrix_draft.hpp"

#include <fmt/format.h>

#include "board/internals.hpp"
#include "board/limits.hpp"
#include "wording/words.hpp"

namespace zigzag::text {

void MatrixDraft::add(const Token& value) {
  if (next_.column == max_side) {
    check_values();
    checked_at(value.place, [] { check_side(max_side + 1); });
  }
  if (!value.is_whole()) {
    if (!bad_value_) {
      bad_value_ = {value, next_};
    }
  } else if (value.value != no_shortcut) {
    shortcuts_.add({values_, value.value}, value.place);
  }
  if (next_.row == 0) {
    const bool follows =
        values_ == 0 ? value.value == 0 || value.value == 1 : value.value == previous_value_ + 1;
    first_row_counts_up_ = first_row_counts_up_ && value.is_whole() && follows;
    previous_value_ = value.value;
  }
  ++values_;
  ++next_.column;
}

void MatrixDraft::check_values() const {
  if (!bad_value_) {
    return;
  }
  const Token& token = bad_value_->token;
  const char* fault = token.kind == Kind::number ? "not a whole number" : "not a number";
  if (token.form == NumberForm::huge) {
    fault = "past any board's limit";
  }
  throw InputError(token.place,
                   fmt::format("{} holds {}, which is {}; write -1 for no shortcut, or the number "
                               "of the cell that it leads to",
                               name(bad_value_->position), describe(token), fault));
}

void MatrixDraft::end_row(Place row_start) {
  if (next_.row == 0) {
    side_ = next_.column;
    first_row_ = row_start;
  }
  check_values();
  if (next_.column == 0) {
    refuse(row_start, fmt::format("row {} is empty; a board has n rows of n numbers, with n at "
                                  "least 2",
                                  next_.row + 1));
  }
  check_first_rows(next_.column);
  if (next_.column != side_ && next_.row == 1) {
    odd_second_row_ = {row_start, 1, next_.column};
  } else if (next_.column != side_) {
    refuse_length({row_start, next_.row, next_.column}, 0, side_);
  }
  if (next_.row == side_ && !odd_second_row_) {
    refuse(row_start, fmt::format("this is row {}, but each row has {}; a board is square",
                                  next_.row + 1, wording::count_of(side_, "number")));
  }
  next_ = {next_.row + 1, 0};
}

void MatrixDraft::end_matrix() const {
  check_first_rows(next_.row);
  if (next_.row != side_) {
    refuse(start_, fmt::format("this board has {} of {}; a board is square, so it needs {} rows",
                               wording::count_of(next_.row, "row"),
                               wording::count_of(side_, "number"), side_));
  }
  checked_at(start_, [&] { check_side(side_); });
}

void MatrixDraft::check_first_rows(Cell likely_side) const {
  if (odd_second_row_ && odd_second_row_->length == likely_side) {
    refuse_length({first_row_, 0, side_}, 1, likely_side);
  }
  if (odd_second_row_) {
    refuse_length(*odd_second_row_, 0, side_);
  }
}

void MatrixDraft::refuse_length(Row row, Cell other_row, Cell other_length) const {
  refuse(row.start,
         fmt::format("row {} has {}, but row {} has {}; every row needs as many as there are rows",
                     row.index + 1, wording::count_of(row.length, "number"), other_row + 1,
                     other_length));
}

Sheet MatrixDraft::build(const Rules& rules) {
  const Numbering numbering{side_, side_};
  std::vector<Cell> self_shortcuts;
  for (Shortcut& shortcut : shortcuts_.shortcuts()) {
    shortcut.from = numbering.cell_at({shortcut.from / side_, shortcut.from % side_});
    if (shortcut.from == shortcut.to) {
      self_shortcuts.push_back(shortcut.from);
    }
  }
  try {
    return {shortcuts_.build(Shape::square(side_), rules, start_),
            side_,
            {},
            {},
            std::move(self_shortcuts)};
  } catch (const InputError& error) {
    refuse(error.place(), error.what());
  }
}

std::string MatrixDraft::name(Position position) const {
  if (position.row < side_ && position.column < side_ && !odd_second_row_) {
    return name_cell(Shape::square(side_), Numbering{side_, side_}.cell_at(position));
  }
  return fmt::format("row {}, column {}", position.row + 1, position.column + 1);
}

void MatrixDraft::refuse(Place place, std::string message) const {
  const bool holds_minus_one = static_cast<Cell>(shortcuts_.size()) < values_;
  if (side_ == 2 && !holds_minus_one) {
    message += " (if these are pairs of cells, give the board's size with " +
               wording::mention("cells") + ')';
  } else if (side_ >= 2 && first_row_counts_up_) {
    message += " (if row 1 only numbers the columns, remove it)";
  }
  throw InputError(place, message);
}

}  // namespace zigzag::text

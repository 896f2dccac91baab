#include "text/lines/grid_row.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace zigzag::text {
namespace {

/// A value with what stands between it and the one before.
struct Field {
  const Token* value = nullptr;
  std::int64_t separators = 0;
  std::int64_t tabs = 0;
  const Token* last_separator = nullptr;

  /// Tabs beside a comma only align the text.
  [[nodiscard]] std::int64_t steps() const { return separators > 0 ? separators : tabs; }
};

/// The last field has no value: it is what follows the row.
std::vector<Field> split(const GridLine& line) {
  std::vector<Field> fields(1);
  for (const Token& token : line.tokens) {
    Field& field = fields.back();
    field.tabs += token.tabs;
    if (is_separator(token)) {
      ++field.separators;
      field.last_separator = &token;
    } else if (token.kind != Kind::quote && token.kind != Kind::open && token.kind != Kind::close) {
      field.value = &token;
      fields.emplace_back();
    }
  }
  return fields;
}

bool follows(const Field& field, char separator) {
  return field.value != nullptr && field.separators > 0 && field.last_separator->is(separator);
}

/// Whether one cell's text, such as `n/a` or `about 12`, was split into several values.
bool runs_together(const std::vector<Field>& fields) {
  const bool is_parted = std::any_of(fields.begin(), fields.end(),
                                     [](const Field& field) { return field.separators > 0; });
  return fields.size() > 1 &&
         std::any_of(fields.begin() + 1, fields.end(), [&](const Field& field) {
           return field.steps() == 0 && (is_parted || field.value->attached);
         });
}

/// Where semicolons or tabs part the values, `-1,0` is one number with a decimal comma.
void drop_decimal_places(std::vector<Field>& fields) {
  const bool comma_is_free = std::any_of(fields.begin() + 1, fields.end(), [](const Field& field) {
    return follows(field, ';') ||
           (field.value != nullptr && field.separators == 0 && field.tabs > 0);
  });
  if (!comma_is_free) {
    return;
  }
  const auto is_decimal_places = [](const Field& field) {
    if (!follows(field, ',') || !field.value->attached || field.value->kind != Kind::number) {
      return false;
    }
    if (field.value->value != 0) {
      throw InputError(field.last_separator->place,
                       fmt::format("the comma before {} may be a decimal comma or a separator; use "
                                   "whole numbers and one kind of separator",
                                   describe(*field.value)));
    }
    return true;
  };
  fields.erase(std::remove_if(fields.begin() + 1, fields.end(), is_decimal_places), fields.end());
}

}  // namespace

void GridRows::add(const GridLine& line) {
  const Place start = line.tokens.front().place;
  std::vector<Field> fields = split(line);
  drop_decimal_places(fields);
  const Field after = fields.back();
  fields.pop_back();

  const bool tab_separated = fields.size() > 1 && fields[1].separators == 0 && fields[1].tabs > 0;
  const Field& first = fields.empty() ? after : fields.front();
  const std::int64_t margin = tab_separated ? first.steps() : first.separators;
  const Cell row = draft_.position().row;
  if (row == 0) {
    margin_ = margin;
  } else if (margin != margin_) {
    const bool here = margin > margin_;
    refuse_empty({here ? start.line : first_line_, 1}, {here ? row : 0, 0});
  }
  first_line_ = row == 0 ? start.line : first_line_;

  for (const Field& field : fields) {
    if (&field != &first && field.steps() > 1) {
      refuse_empty(field.separators > 0 ? field.last_separator->place : field.value->place,
                   draft_.position());
    }
    draft_.add(*field.value);
  }
  if (runs_together(fields)) {
    draft_.check_values();  // Before the row's length is taken for the side, to number cells by.
  }
  if (after.separators > 0 && draft_.position().column < draft_.side() &&
      line.tokens.front().kind != Kind::open) {
    refuse_empty(after.last_separator->place, draft_.position());
  }
  if (line.is_misbracketed) {
    draft_.check_values();
    throw InputError(start,
                     "the brackets on this line do not make one row; give each row a line "
                     "of its own, or put one more pair around all the rows");
  }
  draft_.end_row(start);
}

void GridRows::refuse_empty(Place place, Position position) const {
  draft_.check_values();
  const bool is_corner = position == Position{0, 0};
  throw InputError(place, fmt::format("{} is empty; write -1 for no shortcut{}",
                                      is_corner ? "row 1, column 1" : draft_.name(position),
                                      is_corner ? ", or remove the row and column headings" : ""));
}

}  // namespace zigzag::text

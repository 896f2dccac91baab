#include "text/lists/preamble.hpp"

#include <algorithm>

#include "text/lists/tally.hpp"
#include "wording/strings.hpp"

namespace zigzag::text::lists {
namespace {

[[noreturn]] void refuse_header(Place place) {
  throw InputError(place,
                   "no two columns are named as a shortcut's ends, so the table may hold "
                   R"(anything; head them "from" and "to")");
}

}  // namespace

/// As in `Snakes (tail, head)`, or SQL's list of columns.
void Preamble::take_bracketed_header(const Group& group) {
  for (const Field& field : group.fields) {
    if (field.bracket && field.bracket->numbers == 0 && Header(*field.bracket).names_ends()) {
      header_.emplace(*field.bracket);
    }
  }
}

void Preamble::doubt_order(Place place) {
  doubt_.emplace(place, R"(the end is named before the start; head two columns "to,from", or )"
                        "write each shortcut as 4 -> 14");
}

void Preamble::read_words(const Line& line) {
  // A header that names the ends holds until another does, and any other until the next words.
  const Header header(line);
  if (header.names_ends()) {
    header_ = header;
  } else if (!header_ || !header_->names_ends()) {
    const bool is_header = header.named_columns() > 1 && !line.ends_sentence;
    header_ = is_header ? std::optional(header) : std::nullopt;
  }
  take_bracketed_header(line);

  const Label words = line.label();
  const bool is_two_names = line.fields.size() == 1 && line.role == Line::Role::text &&
                            !line.ends_sentence && wording::words_of(words.text).size() == 2 &&
                            words.count(sense::other) == 2;
  spaced_header_ = is_two_names ? std::optional(line.place) : std::nullopt;
  const bool is_code = std::any_of(line.fields.begin(), line.fields.end(),
                                   [](const Field& field) { return field.label.is_call; });
  if (words.is_reversed) {
    doubt_order(line.place);
  } else if (!is_code && (words.has(sense::distance) || words.count(sense::coordinate) > 1)) {
    doubt_.emplace(line.place,
                   "the numbers below may be distances or coordinates; give the two cells of each "
                   "shortcut, as in 4 -> 14");
  } else if (words.has_all(sense::end)) {
    doubt_.reset();
  }
}

const Header* Preamble::start(const Group& group) {
  take_bracketed_header(group);
  for (const Field& field : group.fields) {
    if (field.label.is_reversed) {
      doubt_order(field.label.place);
    }
  }
  const bool is_row = header_ && header_->heads(group);
  if (header_ && !is_row && header_->is_meant_for(group)) {
    refuse_with_advice(group.place, "this row has several numbers for one end");
  }
  if (group.opener == 0) {
    is_in_other_table_ = is_row && !header_->names_ends() && group.columns == header_->size();
  }
  return is_row && header_->names_ends() ? &*header_ : nullptr;
}

bool Preamble::is_row_of_ends(const Group& group) const {
  return header_ && header_->heads(group) && header_->names_ends();
}

void Preamble::check(const Term& pair, const Scope& scope) const {
  if (pair.link == Link::arrow) {
    return;
  }
  if (header_ && is_in_other_table_ && !(joins(pair.link) && scope.is_called_shortcut)) {
    refuse_header(header_->place());
  }
  if (spaced_header_ && pair.link == Link::space && !scope.is_called_shortcut) {
    refuse_header(*spaced_header_);
  }
  if (doubt_) {
    throw InputError(*doubt_);
  }
}

}  // namespace zigzag::text::lists

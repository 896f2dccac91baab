#include "text/lists/record.hpp"

#include <cstdlib>

namespace zigzag::text::lists {

void Record::add(const Number& number, const Label& key, const Scope& scope, Place place) {
  const bool is_cell = key.has(sense::cell) && !key.has(sense::other | sense::end | sense::count);
  std::optional<Entry>* slot = is_cell ? &cell_ : nullptr;
  if (key.end() != 0) {
    slot = key.end() == sense::source ? &source_ : &target_;
  }
  if (slot != nullptr && slot->has_value()) {
    close();
  }
  is_row_ = place == Place::in_row;
  const bool is_fact = key.has(sense::size | sense::rows | sense::columns | sense::die) ||
                       (key.has(sense::plural) && !key.has(sense::other));
  if (slot != nullptr) {
    *slot = {number, key.senses, key.has(sense::kind) ? scope.under(key) : scope};
  } else if (is_fact && !is_row_) {
    tally_.add_fact(number, key.senses, scope);
  } else {
    others_.push_back({number, key.senses, scope});
  }
}

void Record::add_index(const Number& index) {
  if (index_ && index_->value != index.value) {
    close();
  }
  index_ = index;
}

void Record::add_kind(const Label& value) {
  if (kind_) {
    close();
  }
  kind_ = value;
}

bool Record::has_two_ends() const {
  return (source_ && target_) || (cell_ && (source_ || target_));
}

/// As `start: 1, end: 100` does.
bool Record::spans_board() const {
  return source_ && target_ && !is_row_ && !kind_ &&
         source_->scope.direction == Direction::either && source_->number.value <= 1 &&
         target_->number.value == tally_.cells();
}

bool Record::is_complete() const { return has_two_ends() && !spans_board(); }

void Record::add_shortcut(const Entry& source, const Entry& target) {
  Scope scope = target.scope.direction != Direction::either ? target.scope : source.scope;
  if (kind_) {
    scope = scope.under(*kind_);
  }
  const Senses ends = source.senses | target.senses;
  const bool has_top_and_bottom = (source.senses & target.senses & sense::of_ladder) != 0;
  if (scope.direction == Direction::snake && has_top_and_bottom) {
    tally_.add_shortcut(target.number, source.number, scope);
    return;
  }
  if (scope.direction == Direction::either && (ends & (sense::of_snake | sense::of_ladder)) != 0) {
    scope = {(ends & sense::of_snake) != 0 ? Direction::snake : Direction::ladder, true};
  }
  tally_.add_shortcut(source.number, target.number, scope);
}

void Record::check_lengths(Cell length) const {
  for (const Entry& other : others_) {
    const bool is_length = (other.senses & sense::other) == sense::distance;
    if (is_length && std::abs(other.number.value) != length) {
      throw InputError(other.number.place,
                       "{} is given as a length, but the ends are {} apart; make the two agree",
                       other.number.value, length);
    }
  }
}

void Record::close() {
  if (index_) {
    tally_.add_index(*index_);
  }
  if (is_complete()) {
    const Entry& source = source_ ? *source_ : *cell_;
    const Entry& target = target_ ? *target_ : *cell_;
    add_shortcut(source, target);
    check_lengths(std::abs(target.number.value - source.number.value));
  } else {
    for (const std::optional<Entry>* end : {&source_, &cell_, &target_}) {
      if (*end && (is_row_ || kind_)) {
        throw InputError((*end)->number.place, "{} is one end of a shortcut; give the other too",
                         (*end)->number.value);
      }
      if (*end) {
        tally_.add_fact((*end)->number, (*end)->senses, (*end)->scope);
      }
    }
    for (const Entry& other : others_) {
      if (is_row_) {
        throw InputError(other.number.place, "this row has no shortcut; give both of its ends");
      }
      tally_.add_fact(other.number, other.senses, other.scope);
    }
  }
  source_ = target_ = cell_ = std::nullopt;
  others_.clear();
  index_.reset();
  kind_.reset();
  is_row_ = false;
}

}  // namespace zigzag::text::lists

#include "text/lists/singles.hpp"

#include <algorithm>
#include <cstdlib>

namespace zigzag::text::lists {
namespace {

using Form = Number::Form;

bool holds_one_shortcut(const Group& bracket) {
  const auto is_end = [](const Field& field) { return field.number && field.label.end() != 0; };
  return (bracket.numbers == 2 && !bracket.fields.front().bracket) ||
         std::any_of(bracket.fields.begin(), bracket.fields.end(), is_end);
}

/// Code that only makes room: `new int[101]`, `[-1] * 101`, and the 2 of `int pairs[][2] = {`.
bool makes_room(Fields fields, std::size_t index, Cell cells) {
  const Number& number = *fields[index].number;
  const bool is_length = number.value == cells || number.value == cells + 1;
  const bool is_filling = number.value == -1 || number.value == 0;
  if (number.form == Form::bracketed) {
    const bool leads_list = index + 1 < fields.size() && fields[index + 1].bracket;
    return is_length || is_filling || (number.value == 2 && leads_list);
  }
  const bool follows_filling = index > 0 && fields[index - 1].number &&
                               fields[index - 1].number->form == Form::bracketed &&
                               fields[index - 1].number->value <= 0;
  return is_length && follows_filling;
}

/// The noun may come first, as in `Ladders: 3`, or last, as in `3 ladders`.
Senses senses_around(const Field& field, const Field& next) {
  constexpr Senses nouns = sense::kind | sense::cell | sense::known_other;
  const Senses before = field.label.senses;
  const bool is_key =
      (field.label.sign != 0 && (before & nouns) != 0) || (field.label.last & sense::size) != 0;
  const bool is_followed = next.link == Link::space || next.link == Link::dash;
  if (is_followed && (next.label.first & nouns) != 0 && !is_key) {
    return next.label.first;
  }
  const bool sizes_array = field.number->form == Form::bracketed && next.bracket;
  return sizes_array ? (before & nouns) | sense::count : before;
}

}  // namespace

bool is_marked_as_index(const Field& field) {
  const Label& label = field.label;
  const bool is_named = label.has(sense::kind) && !label.has(sense::plural | sense::count) &&
                        (label.last & (sense::kind | sense::id)) != 0;
  return field.number->form == Form::marker || (is_named && field.number->form == Form::plain);
}

bool leads_shortcut(Fields fields, const Term& single, const Term& next, bool is_row) {
  const Field& field = fields[single.first];
  const Field& after = fields[next.first];
  if (!next.is_pair() && !(after.bracket && holds_one_shortcut(*after.bracket))) {
    return false;
  }
  const bool is_subscript = field.label.is_code && after.bracket;
  const bool is_fact =
      field.number->form == Form::product ||
      (after.label.first & (sense::plural | sense::size)) != 0 ||
      (field.label.has(sense::other | sense::plural | sense::count | sense::board) &&
       !is_subscript);
  const bool is_parted = after.column != field.column && (joins(next.link) || after.bracket);
  return !is_fact && after.link != Link::stop && (is_row || !is_parted);
}

bool is_length_of(Fields fields, const Term& single, const Term& pair) {
  const Field& field = fields[single.first];
  return pair.is_pair() && field.link >= Link::space &&
         std::abs(field.number->value) ==
             std::abs(fields[pair.first].number->value - fields[pair.last].number->value);
}

void account_for(Fields fields, std::size_t index, const Scope& scope, Tally& tally) {
  if (makes_room(fields, index, tally.cells())) {
    return;
  }
  const Field& field = fields[index];
  if (index + 1 == fields.size()) {
    tally.add_fact(*field.number, field.label.senses, scope);
    return;
  }
  const Field& next = fields[index + 1];
  const Senses senses = senses_around(field, next);
  if (next.number && next.label.has(sense::verb) && !next.label.has(sense::plural) &&
      (senses & (sense::other | sense::plural)) == 0) {
    throw InputError(
        next.number->place,
        "{} may be a distance; give the cell that the shortcut leads to, as in 4 -> 14",
        next.number->value);
  }
  tally.add_fact(*field.number, senses, scope);
}

}  // namespace zigzag::text::lists

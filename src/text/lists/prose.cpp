#include "text/lists/prose.hpp"

#include "text/lists/tally.hpp"
#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::text::lists {
namespace {

[[noreturn]] void refuse(const Field& field, std::string_view fault) {
  refuse_with_advice(field.number ? field.number->place : field.bracket->place, fault);
}

[[noreturn]] void refuse_word(const Field& field, std::string_view word) {
  refuse(field, fmt::format("{} is no word of the game, so this may be no shortcut",
                            wording::excerpt(word)));
}

/// The words of its sentence up to the term's end, but only so many as one pair can have.
Label words_before(Fields fields, const Term& term) {
  constexpr std::size_t reach = 12;
  Label words;
  for (std::size_t back = 0; back < reach && back <= term.last; ++back) {
    const Field& field = fields[term.last - back];
    words.merge(field.label);
    if (field.link == Link::stop) {
      break;
    }
  }
  return words;
}

/// A word of the game has to stand beside a pair that is among other words.
void check_sentence(Fields fields, const Term& term, const Scope& scope, bool is_only) {
  const Field& first = fields[term.first];
  Label own = first.label;
  own.merge(fields[term.last].label);
  if (first.label.is_name() || !own.has(sense::other)) {
    return;
  }
  const Label sentence = words_before(fields, term);
  const bool is_kind_beside = sentence.has(sense::kind) && !(is_only && own.has(sense::plural));
  const bool is_under_kind = scope.direction != Direction::either && term.link == Link::arrow &&
                             (scope.encloses || !first.label.has(sense::other)) &&
                             !own.has(sense::plural);
  if ((first.label.last & sense::other) != 0 || (!is_kind_beside && !is_under_kind)) {
    refuse_word(first, own.other_word());
  }
}

/// As in `7-11 years` and `4: 10 steps`.
void check_word_after(Fields fields, const Term& term) {
  const Field& first = fields[term.first];
  if (term.last + 1 == fields.size() || first.label.is_code) {
    return;
  }
  const Field& next = fields[term.last + 1];
  if (next.link != Link::space || next.label.sign != 0) {
    return;
  }
  const Senses units = sense::distance | sense::size | sense::aside;
  const bool is_sure =
      term.link == Link::arrow || (first.label.has(sense::kind) && !first.label.has(sense::plural));
  const bool says_to = fields[term.last].label.says_to() && !first.label.has(sense::kind);
  if ((next.label.first & (is_sure && !says_to ? units : sense::other | sense::verb)) != 0) {
    refuse_word(first, wording::words_of(next.label.text).front());
  }
}

/// `[4, 17]` or `{4, 17}`
bool is_array_of_two(const Group& bracket) {
  return bracket.opener != '(' && bracket.numbers == 2 && bracket.fields.size() == 2 &&
         !joins(bracket.fields.back().link) && bracket.label().empty();
}

/// `((2, 3), (5, 4))`
bool is_pair_of_points(const Group& bracket) {
  return bracket.opener == '(' && bracket.numbers == 4 && bracket.fields.size() == 2 &&
         bracket.fields.front().bracket && bracket.fields.front().label.empty();
}

}  // namespace

void check_words_around(Fields fields, const Term& term, const Scope& scope, bool is_only) {
  check_sentence(fields, term, scope, is_only);
  check_word_after(fields, term);
  const Field& first = fields[term.first];
  const Label& label = first.label;
  const bool may_be_range = term.link == Link::dash || term.link == Link::spaced_dash ||
                            fields[term.last].label.says_to() ||
                            (first.bracket && first.bracket->numbers == 2 && !label.is_code);
  if (may_be_range && is_only && label.has_all(sense::snake | sense::ladder | sense::plural)) {
    refuse(first, "one pair beside both kinds may be a title's range");
  }
  if (may_be_range && is_only && label.has(sense::other) && !label.has(sense::kind) &&
      label.is_name()) {
    refuse_word(first, label.other_word());
  }
  const bool is_list_of_two = first.bracket
                                  ? !label.is_call && is_array_of_two(*first.bracket)
                                  : is_only && term.link == Link::comma && label.ends_with_sign;
  if (is_list_of_two && (label.has(sense::kind) ? label.has(sense::plural) && label.ends_with_sign
                                                : label.has(sense::other))) {
    refuse(first, "these two numbers may be a list of cells, and no pair");
  }
  const bool follows_point = term.first > 0 && fields[term.first - 1].bracket && joins(first.link);
  if (first.bracket && label.empty() && (follows_point || is_pair_of_points(*first.bracket))) {
    refuse(first, "these may be the rows and columns of a shortcut's ends, and no cells");
  }
}

void check_name_fits_pair(Fields fields, const Term& pair, const Scope& scope) {
  const Field& first = fields[pair.first];
  const Senses senses = scope.senses | first.label.senses;
  if (pair.link != Link::arrow && (senses & (sense::distance | sense::coordinate)) != 0) {
    refuse(first, "by their name these may be distances or coordinates, and no cells");
  }
  if ((senses & sense::denial) != 0 || first.label.has_all(sense::id | sense::snake) ||
      first.label.has_all(sense::id | sense::ladder)) {
    refuse(first, "the words may say that this shortcut is not there");
  }
  if (pair.link < Link::spaced_dash && scope.names_one_end) {
    refuse(first, "both numbers follow the name of one end");
  }
}

void check_nothing_is_left_out(const Group& group) {
  for (const Field& field : group.fields) {
    if (field.label.has(sense::omission)) {
      throw InputError(field.label.place, "some shortcuts seem to be left out; list them all");
    }
  }
}

}  // namespace zigzag::text::lists

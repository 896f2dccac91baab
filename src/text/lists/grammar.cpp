#include "text/lists/grammar.hpp"

#include <algorithm>
#include <utility>

#include "text/lists/prose.hpp"
#include "text/lists/singles.hpp"

// NOLINTBEGIN(misc-no-recursion): the depth of brackets has a limit.

namespace zigzag::text::lists {
namespace {

/// A value such as `snake`, but not a remark such as `by the red snake`.
bool states_kind(const Field& field) {
  return field.is_only_words() && field.label.has(sense::snake | sense::ladder) &&
         !field.label.has(sense::other);
}

/// Whether its numbers go by their names, and not by their order.
bool is_record(const Group& group) {
  Senses keyed_ends = 0;
  bool names_end = false;
  bool has_joined = false;
  bool is_all_keys = group.opener == 0;
  for (const Field& field : group.fields) {
    const Label& label = field.label;
    if (field.number) {
      if (label.sign != 0) {
        keyed_ends |= label.end();
      }
      names_end = names_end || label.end() != 0;
      const bool is_joined_by_sign = label.empty() && joins(field.link);
      const bool is_joined_by_word = label.says_to() && field.link != Link::stop;
      has_joined = has_joined || is_joined_by_sign || is_joined_by_word;
    }
    is_all_keys = is_all_keys && !field.bracket && (!field.number || label.sign != 0);
  }
  return keyed_ends == sense::end || (!has_joined && (names_end || is_all_keys));
}

/// A row is a record whose keys stand in the header.
void read_row(Fields fields, const Header& header, const Scope& scope, Record& record) {
  record.close();
  for (const Field& field : fields) {
    const Label& own = field.label;
    if (field.number) {
      Label key = header[field.column];
      key.senses |= own.senses & (sense::kind | sense::other);
      if (own.has(sense::verb) && !own.says_to()) {
        key.senses |= sense::distance;
      }
      if (key.end() == 0 &&
          (key.has(sense::plural) || (key.has(sense::kind) && joins(field.link)))) {
        refuse_with_advice(field.number->place, "this column may hold shortcuts too");
      }
      record.add(*field.number, key, scope, Record::Place::in_row);
    } else if (own.has(sense::count) && !own.has(sense::other) && &field == fields.data()) {
      refuse_with_advice(own.place, "this row may be a total, and no shortcut");
    } else if (states_kind(field) && field.column < header.size() &&
               !header[field.column].has(sense::unknown)) {
      record.add_kind(own);
    }
  }
  record.close();
}

/// Follows the names along a line or bracket. A plural holds for all that comes after it, as a name
/// that is not the game's does. A singular holds for one pair.
class Names {
 public:
  Names(Fields fields, const Scope& outer) : fields_(fields), outer_(outer), list_(outer) {}

  /// The scope of the next term. The name of a count or a size goes no further than its number.
  Scope up_to(const Term& term) {
    Scope scope = list_;
    for (const Field& field : fields_.subspan(next_, term.last + 1 - next_)) {
      const Label& label = field.label;
      if (field.link == Link::stop && &field != fields_.data()) {
        scope.encloses = list_.encloses = outer_.encloses;
      }
      const bool is_fact = field.number && !term.is_pair() && &field == &fields_[term.first] &&
                           field.number->form != Number::Form::bracketed;
      if (label.has(sense::kind) || (label.is_name() && !field.is_only_words() && !is_fact)) {
        scope = outer_.under(label);
        if (!label.has(sense::kind) || label.has(sense::plural)) {
          list_ = scope;
        }
      } else if (!label.is_name()) {
        scope = scope.under(label);
      }
    }
    next_ = term.last + 1;
    return scope;
  }

  /// The words of an index name the shortcut after it.
  void pass_on(const Term& index) { next_ = index.first; }

  /// A kind may also follow its pair: `4-14 (ladder)`, or in a line of its own `4,14,ladder`.
  Scope with_words_after(Scope scope, bool is_only) {
    for (; next_ < fields_.size() && fields_[next_].is_only_words(); ++next_) {
      const Field& field = fields_[next_];
      if (!is_only && field.link < Link::space) {
        break;
      }
      if (states_kind(field) && !field.label.has(sense::plural)) {
        scope = outer_.under(field.label);
      }
    }
    return scope;
  }

 private:
  Fields fields_;
  const Scope& outer_;
  Scope list_;
  std::size_t next_ = 0;
};

}  // namespace

void Grammar::read(const Group& group, const Scope& scope, Record& record) {
  if (const Header* const header = preamble_.start(group)) {
    read_row(group.fields, *header, scope, record);
  } else if (is_record(group)) {
    read_record(group.fields, scope, record);
  } else {
    record.close();
    read_pairs(group, scope);
  }
}

void Grammar::read_record(Fields fields, const Scope& scope, Record& record) {
  Label key;  // It also holds for the further numbers of its value, as in `"note": "was 5-58"`.
  Senses kind_of_index = 0;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const Field& field = fields[index];
    if (index == 0 || field.column != fields[index - 1].column || !field.label.empty()) {
      key = field.label;
      key.senses |= std::exchange(kind_of_index, 0);
    }
    const bool is_named = key.sign != 0 || key.has(sense::end | sense::cell);
    const bool leads_end = index + 1 < fields.size() && fields[index + 1].label.end() != 0;
    if (states_kind(field) && !field.label.has(sense::plural)) {
      record.add_kind(field.label);
    } else if (!field.number) {
      continue;
    } else if (is_marked_as_index(field) || (leads_end && !is_named && !key.has(sense::size))) {
      record.add_index(*field.number);
      kind_of_index = key.senses & sense::kind;
    } else if (is_named) {
      record.add(*field.number, key, scope, Record::Place::by_itself);
    } else {
      account_for(fields, index, scope, tally_);
    }
  }
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const Field& field = fields[index];
    if (field.has_bracket_of_numbers() && (!record.is_complete() || field.label.has(sense::kind))) {
      read_bracket(fields, index, scope.under(field.label), false);
    }
  }
}

void Grammar::read_pairs(const Group& group, const Scope& outer) {
  const Fields fields = group.fields;
  check_nothing_is_left_out(group);
  const std::vector<Term> terms =
      terms_of(fields, group.opener == '(' && (outer.senses & sense::map) != 0);
  const auto is_single = [&](const Term& term) {
    return !term.is_pair() && fields[term.first].number;
  };
  const bool is_only =
      std::ssize(terms) - std::count_if(terms.begin(), terms.end(), is_single) == 1;
  Names names(fields, outer);
  for (auto term = terms.begin(); term != terms.end(); ++term) {
    const Scope scope = names.up_to(*term);
    const Field& field = fields[term->first];
    if (term->is_pair()) {
      read_pair(fields, *term, names.with_words_after(scope, is_only), is_only);
    } else if (field.bracket) {
      read_bracket(fields, term->first, names.with_words_after(scope, is_only), is_only);
    } else if (is_marked_as_index(field) ||
               (term + 1 != terms.end() &&
                leads_shortcut(fields, *term, term[1], preamble_.is_in_other_table()))) {
      tally_.add_index(*field.number);
      names.pass_on(*term);
    } else if (term == terms.begin() || !is_length_of(fields, *term, term[-1])) {
      account_for(fields, term->first, scope, tally_);
    }
  }
}

void Grammar::read_pair(Fields fields, const Term& pair, const Scope& scope, bool is_only) {
  const Field& first = fields[pair.first];
  const Field& second = fields[pair.last];
  if (scope.direction == Direction::either &&
      tally_.is_extent(*first.number, *second.number, first.label)) {
    return;
  }
  preamble_.check(pair, scope);
  check_words_around(fields, pair, scope, is_only);
  if (first.label.end() == sense::target && second.label.end() == sense::source) {
    tally_.add_shortcut(*second.number, *first.number, scope);
    return;
  }
  check_name_fits_pair(fields, pair, scope);
  tally_.add_shortcut(*first.number, *second.number, scope);
}

void Grammar::read_bracket(Fields fields, std::size_t index, const Scope& scope, bool is_only) {
  const Group& bracket = *fields[index].bracket;
  // A size in brackets, as in `(squares 1 to 100)`, explains itself.
  if (!bracket.label().has(sense::size)) {
    check_words_around(fields, {index, index}, scope, is_only && bracket.numbers == 2);
  }
  Record record(tally_);
  read(bracket, scope, record);
  record.close();
}

}  // namespace zigzag::text::lists

// NOLINTEND(misc-no-recursion)

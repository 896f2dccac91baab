#include "text/lists/tally.hpp"

#include <utility>

#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::text::lists {
namespace {

using Form = Number::Form;
using wording::mention;

void check_is_whole(const Number& number) {
  if (number.form == Form::flawed) {
    refuse_with_advice(number.place, "this is no whole number, or too large");
  }
}

void check_is_cell(const Number& number) {
  check_is_whole(number);
  if (number.form == Form::with_sign || number.value < 0) {
    throw InputError(number.place,
                     "{:+} has a sign, so it may be a distance; give the cell, as in 4-14",
                     number.value);
  }
  if (number.is_struck_out) {
    refuse_with_advice(number.place, "the pair may be struck out");
  }
}

[[noreturn]] void refuse_index(const Number& index) {
  refuse_with_advice(
      index.place,
      fmt::format("{} is in no pair, and does not count the shortcuts up from 1", index.value));
}

bool is_square_root(std::int64_t side, Cell cells) {
  return side > 0 && cells % side == 0 && cells / side == side;
}

}  // namespace

void refuse_with_advice(Place place, std::string_view fault) {
  throw InputError(
      place, R"({}; write each shortcut as 4-14 or [4, 14], and start any other line with "# ")",
      fault);
}

std::int64_t Tally::shortcuts(Direction direction) const {
  return (direction == Direction::snake ? 0 : ladders_) +
         (direction == Direction::ladder ? 0 : snakes_);
}

void Tally::add_shortcut(const Number& from, const Number& to, const Scope& scope) {
  check_is_cell(from);
  check_is_cell(to);
  const bool rises = to.value > from.value;
  check_name(scope, from.place);
  check_list(scope.list, rises ? list_of_ladders_ : list_of_snakes_);
  check_index(rises ? Direction::ladder : Direction::snake);
  draft_.add_listed({from.value, to.value}, from.place, scope.direction);
  ++(rises ? ladders_ : snakes_);
}

void Tally::check_name(const Scope& scope, Place place) {
  if (empty() && !scope.name.empty()) {
    other_name_ = {scope.name, place};
  }
  if (scope.name == (other_name_ ? other_name_->text : "")) {
    return;
  }
  const Name stranger = scope.name.empty() ? *other_name_ : Name{scope.name, place};
  throw InputError(stranger.place,
                   "this pair is under {} and others are not, so it may be no shortcut; call it a "
                   R"(snake or a ladder, or start its line with "# ")",
                   wording::excerpt(stranger.text));
}

/// A name that has had its list, and comes again, may belong to another board.
void Tally::check_list(const Label& name, List& last) {
  if (name.place != last.name.place || name.text != last.name.text) {
    if (!name.empty() && name.text == last.name.text && (last.shortcuts > 1 || name.sign == '=')) {
      throw InputError(name.place,
                       "this starts a second list of the same name, after line {}; keep one, or "
                       "join them",
                       last.name.place.line);
    }
    last = {name};
  }
  ++last.shortcuts;
}

void Tally::add_index(const Number& index) {
  check_is_whole(index);
  if (index_) {
    refuse_index(*index_);
  }
  index_ = index;
}

void Tally::check_index(Direction direction) {
  const std::optional<Number> index = std::exchange(index_, std::nullopt);
  const auto follows = [&](std::int64_t before) {
    // An array counts from 0, and Markdown may mark every item with 1.
    return index->value == before + 1 ||
           (index->form == Form::bracketed && index->value == before) ||
           (index->form == Form::marker && index->value == 1);
  };
  if (index && !follows(shortcuts()) && !follows(shortcuts(direction))) {
    refuse_index(*index);
  }
}

bool Tally::is_extent(const Number& first, const Number& second, const Label& words) const {
  if (first.value == second.value) {
    return is_square_root(first.value, cells_);
  }
  if (first.value >= cells_ && first.value <= cells_ + 1 && second.value <= 0) {
    return second.value >= -1;  // An array's length, and what it is filled with.
  }
  // Where cell 1 can hold a ladder, only a word for the size tells the two apart.
  const bool is_described = words.has(sense::size) || (rules_.start == 1 && !words.empty());
  return first.value == 1 && second.value == cells_ && is_described;
}

void Tally::check_size(const Number& number, Senses senses) {
  const Cell value = number.value;
  bool agrees = value == cells_ || (number.form != Form::product && is_square_root(value, cells_));
  if ((senses & (sense::rows | sense::columns)) != 0) {
    agrees = value > 0 && cells_ % value == 0 && (!side_ || *side_ == cells_ / value);
    side_ = side_ ? std::nullopt : std::optional(value);
  }
  if (!agrees) {
    throw InputError(number.place, "{} is given as a size, but {} is {}; make the two agree", value,
                     mention("cells"), cells_);
  }
}

void Tally::check_dice(const Number& number) const {
  if (number.value != rules_.die && number.value != rules_.dice) {
    throw InputError(number.place, "{} is not the dice that are played; set them with {} or {}",
                     number.value, mention("die"), mention("dice"));
  }
}

void Tally::check_start(const Number& number) const {
  if (number.value != rules_.start) {
    throw InputError(number.place, "the start is {}, but {} is {}; make the two agree",
                     number.value, mention("start"), rules_.start);
  }
}

void Tally::add_fact(const Number& number, Senses senses, const Scope& scope) {
  const auto has = [&senses](Senses any) { return (senses & any) != 0; };
  // As in `dice: {count: 1}`.
  if (!has(sense::kind | sense::size)) {
    senses |= scope.senses & (sense::die | sense::aside);
  }
  const Cell value = number.value;
  const bool is_of_board =
      scope.direction == Direction::either && !has(sense::snake | sense::ladder);
  if (has(sense::aside) || (has(sense::id) && is_of_board && !has(sense::count))) {
    return;
  }
  check_is_whole(number);
  const bool is_goal =
      value == cells_ && is_of_board && has(sense::target | sense::cell | sense::count);
  const bool is_size_of_board =
      has(sense::board) && !has(sense::count) && (value == cells_ || !has(sense::kind));
  if (number.form == Form::product || has(sense::size | sense::rows | sense::columns)) {
    check_size(number, senses);
    return;
  }
  if (has(sense::die)) {
    check_dice(number);
  } else if (has(sense::source) && is_of_board && (value == 0 || value == 1)) {
    check_start(number);
  } else if (is_goal || is_size_of_board) {
    check_size(number, senses);
  } else if (has(sense::count) || (has(sense::kind) && !has(sense::end | sense::cell))) {
    counts_.push_back({number, has(sense::kind) ? Label::direction_of(senses) : scope.direction,
                       !has(sense::kind)});
  } else {
    refuse_with_advice(number.place,
                       fmt::format("{} is in no pair, and is no count or size", value));
  }
}

void Tally::add_count_of_lines(const Number& count) {
  check_is_whole(count);
  check_count_of_lines();
  count_of_lines_ = {count, shortcuts()};
}

void Tally::add_line_of_names(const Label& names) {
  if (count_of_lines_) {
    ++count_of_lines_->lines;
    count_of_lines_->words += std::ssize(wording::words_of(names.text));
  }
}

void Tally::check_count_of_lines() const {
  if (!count_of_lines_) {
    return;
  }
  const auto& [number, before, lines, words] = *count_of_lines_;
  const std::int64_t pairs = shortcuts() - before;
  const bool is_size = before == 0 && (number.value == cells_ ||
                                       (pairs == 0 && is_square_root(number.value, cells_)));
  const std::int64_t found = pairs > 0 ? pairs : lines;
  const bool counts_words = pairs == 0 && number.value == words;
  const bool counts_boards = number.value == 1 && before + pairs + lines == 0;
  if (number.value != found && !counts_words && !is_size && !counts_boards) {
    throw InputError(number.place,
                     "{} stands alone, so it counts the pairs or names below, but they are {}; a "
                     "shortcut is two cells, as in 4-14 (if it counts boards, try {})",
                     number.value, found, mention("input_format", "hackerrank"));
  }
}

Sheet Tally::finish() {
  if (index_) {
    refuse_index(*index_);
  }
  check_count_of_lines();
  for (const auto& [number, of, may_count_all] : counts_) {
    const bool counts_all = may_count_all && number.value == shortcuts();
    if (number.value != shortcuts(of) && !counts_all) {
      const char* const one_kind = of == Direction::ladder ? "ladder" : "snake";
      throw InputError(
          number.place, "{} is in no pair, and as a count it is wrong: the list has {}",
          number.value,
          wording::count_of(shortcuts(of), of == Direction::either ? "shortcut" : one_kind));
    }
  }
  return draft_.build({cells_, std::nullopt}, rules_, {});
}

}  // namespace zigzag::text::lists

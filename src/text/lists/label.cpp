#include "text/lists/label.hpp"

#include <algorithm>

#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::text::lists {

void Label::add(std::string_view word, Place word_place) {
  const bool follows_to = last == (sense::target | sense::preposition);
  last = senses_of(word);
  if (follows_to && (last & sense::verb) != 0) {
    senses &= ~(sense::target | sense::preposition);  // In "squares to move" it names no end.
  }
  if (empty()) {
    first = last;
  }
  merge({.text = std::string(word), .place = word_place, .senses = last});
  ends_with_sign = false;
}

void Label::add_sign(char symbol) {
  if (sign != '=') {
    sign = symbol;
  }
  ends_with_sign = true;
  is_code = is_code || symbol == '=';
}

void Label::merge(const Label& more) {
  // The order of a head and a tail, or a top and a bottom, shows in the direction.
  const bool turns = (senses & sense::end) == sense::target && more.has(sense::source) &&
                     !more.has(sense::of_snake | sense::of_ladder);
  const bool is_sentence = has(sense::preposition) && has(sense::unknown | sense::verb) && turns &&
                           (senses_of(wording::words_of(text).back()) & sense::target) == 0;
  is_reversed = is_reversed || more.is_reversed || (turns && !is_sentence);
  senses |= more.senses;
  if (empty()) {
    place = more.place;
  }
  if (!more.empty() && text.size() < wording::max_excerpt_bytes) {
    text += (empty() ? "" : " ") + more.text;
  }
}

Direction Label::direction_of(Senses senses) {
  const Senses kinds = senses & (sense::snake | sense::ladder);
  if (kinds == sense::snake) {
    return Direction::snake;
  }
  return kinds == sense::ladder ? Direction::ladder : Direction::either;
}

Senses Label::end() const {
  if (has(sense::known_other) || (has(sense::unknown) && !has(sense::kind)) ||
      has_all(sense::end)) {
    return 0;
  }
  const bool is_later_cell = has_all(sense::later | sense::cell) && !is_call;
  return !has(sense::end) && is_later_cell ? sense::target : senses & sense::end;
}

int Label::count(Senses any) const {
  const std::vector<std::string_view> words = wording::words_of(text);
  return static_cast<int>(std::count_if(words.begin(), words.end(), [any](std::string_view word) {
    return (senses_of(word) & any) != 0;
  }));
}

std::string_view Label::other_word() const {
  const std::vector<std::string_view> words = wording::words_of(text);
  const auto other = std::find_if(words.rbegin(), words.rend(), [](std::string_view word) {
    return (senses_of(word) & sense::other) != 0;
  });
  return other == words.rend() ? std::string_view(text) : *other;
}

}  // namespace zigzag::text::lists

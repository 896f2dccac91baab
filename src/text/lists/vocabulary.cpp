#include "text/lists/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>
#include <unordered_map>
#include <utility>

#include "wording/strings.hpp"

namespace zigzag::text::lists {
namespace {

/// A kind or an end may also have a plural's s.
constexpr auto vocabulary = std::to_array<std::pair<Senses, std::string_view>>({
    {sense::snake, "snake chute slide serpent serpiente schlange 🐍"},
    {sense::snake | sense::plural, "schlangen"},
    {sense::ladder, "ladder escalera échelle Échelle leiter 🪜"},
    {sense::ladder | sense::plural, "leitern"},
    {sense::shortcut, "shortcut jump"},
    {sense::source | sense::preposition, "from"},
    {sense::target | sense::preposition, "to"},
    {sense::source, "start starting source src begin beginning origin case"},
    {sense::target, "end ending target destination dest dst finish stop landing return"},
    {sense::source | sense::of_snake, "head mouth"},
    {sense::target | sense::of_snake, "tail"},
    {sense::source | sense::of_ladder, "foot bottom base"},
    {sense::target | sense::of_ladder, "top"},
    {sense::cell, "cell square position pos tile space field box sq at on land lands landed"},
    {sense::later, "new next final"},
    {sense::verb,
     "up down back forward ahead go goes going move moves lead leads take takes climb climbs "
     "climbing drop drops fall falls send sends bring brings lift lifts carries puts run runs "
     "connects links reaches advance"},
    {sense::distance, "length lengths step steps offset offsets distance distances delta deltas"},
    {sense::coordinate, "x y row col column coord coords coordinate coordinates"},
    {sense::size, "size cells squares tiles spaces boxes fields goal win winning n dimension grid"},
    {sense::rows, "rows height"},
    {sense::columns, "columns cols width"},
    {sense::die, "die dice sides sided faces"},
    {sense::aside, "player players version"},
    {sense::board, "board game max last"},
    {sense::count, "count total totals sum average num number"},
    {sense::id, "id no nr index"},
    {sense::map, "map hash"},
    {sense::denial | sense::unknown,
     "not never without old former remove removed delete deleted unused"},
    {sense::omission, "etc … todo tbd"},
    // Of sentences.
    {0,
     "a an the and but of in is are was were be has have had it its this that these those "
     "there here they them you your we our my me i when then which who where with as so also "
     "another one ones first second third other all each only just straight way again finally "
     "plus follows following include big small long short little huge tiny longest shortest "
     "biggest s m t d ll re ve • ◦ ▪ ● · \uF0B7"},
    // Of tables and programs.
    {0,
     "type kind action effect list array dict dictionary table data config positions locations "
     "pair pairs "
     "point points entry entries item items value values insert into add put set push append "
     "make int integer const let var val static private public self some switch if elif else break "
     "tr td th"},
});

using Dictionary = std::unordered_map<std::string_view, Senses>;

Dictionary make_dictionary() {
  Dictionary all;
  for (const auto& [senses, words] : vocabulary) {
    for (const std::string_view word : wording::words_of(words)) {
      all.emplace(word, senses);
    }
  }
  return all;
}

Senses look_up(std::string_view part) {
  static const Dictionary dictionary = make_dictionary();
  if (const auto found = dictionary.find(part); found != dictionary.end()) {
    return found->second;
  }
  const auto singular =
      part.ends_with('s') ? dictionary.find(part.substr(0, part.size() - 1)) : dictionary.end();
  if (singular == dictionary.end() || (singular->second & (sense::kind | sense::end)) == 0) {
    return sense::unknown;
  }
  return singular->second | ((singular->second & sense::kind) != 0 ? sense::plural : 0);
}

/// The last part decides: `default_snakes` are snakes, and `snake_colours` are not.
Senses with_part(Senses before, Senses part) {
  if (part == sense::unknown) {
    return part;
  }
  return ((part & sense::kind) != 0 ? before & ~sense::unknown : before) | part;
}

/// `S` and `L`, or `s1` and `l1`.
Senses senses_of_initial(std::string_view word) {
  const bool is_initial = word.find_first_not_of("0123456789", 1) == std::string_view::npos &&
                          word != "s" && word != "l";
  if (is_initial && (word[0] == 'S' || word[0] == 's')) {
    return sense::snake;
  }
  return is_initial && (word[0] == 'L' || word[0] == 'l') ? sense::ladder : 0;
}

}  // namespace

std::optional<int> value_of(std::string_view word) {
  static const std::vector<std::string_view> from_two = wording::words_of(
      "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
      "sixteen seventeen eighteen nineteen twenty");
  const auto found = std::find(from_two.begin(), from_two.end(), wording::in_lower_case(word));
  return found == from_two.end() ? std::nullopt
                                 : std::optional(2 + static_cast<int>(found - from_two.begin()));
}

Senses senses_of(std::string_view word) {
  if (const Senses initial = senses_of_initial(word)) {
    return initial;
  }
  Senses senses = 0;
  std::string part;
  unsigned char before = 0;
  for (const char letter : std::string(word) + ' ') {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_letter = std::isalpha(byte) != 0 || byte >= 128;
    const bool starts_part = std::isupper(byte) != 0 && std::islower(before) != 0;
    if (!part.empty() && (!is_letter || starts_part)) {
      senses = with_part(senses, look_up(std::exchange(part, {})));
    }
    if (is_letter) {
      part += static_cast<char>(std::tolower(byte));
    }
    before = byte;
  }
  return senses;
}

}  // namespace zigzag::text::lists

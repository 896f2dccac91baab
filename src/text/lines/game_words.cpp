#include "text/lines/game_words.hpp"

#include <array>
#include <cctype>
#include <utility>

namespace zigzag::text {
namespace {

constexpr auto vocabulary = std::to_array<std::pair<std::string_view, GameWord>>({
    {" snake chute slide S 🐍 ", {WordRole::kind, Direction::snake}},
    {" ladder L 🪜 ", {WordRole::kind, Direction::ladder}},
    {" shortcut jump ", {WordRole::kind}},
    {" from start source src begin origin ", {WordRole::source}},
    {" to end target destination dest dst finish stop landing ", {WordRole::target}},
    {" head mouth ", {WordRole::source, Direction::snake}},
    {" tail ", {WordRole::target, Direction::snake}},
    {" foot bottom base ", {WordRole::source, Direction::ladder}},
    {" top ", {WordRole::target, Direction::ladder}},
    {" up down back ", {WordRole::distance}},
    {" a the and at on of is you go goes leads takes climb climbs cell square "
     "position type kind there if land then • ◦ ▪ ● · \uF0B7 ",
     {WordRole::filler}},
});

void look_up(const std::string& word, bool is_whole, std::vector<GameWord>& found) {
  const std::string singular = word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
  for (auto [words, meaning] : vocabulary) {
    // Neither "Cells 1-100" nor "n/a" is the game's, so a filler counts only as it stands.
    const bool is_slight = meaning.role == WordRole::filler || meaning.role == WordRole::distance;
    const std::string& sought = is_slight ? word : singular;
    if (words.find(' ' + sought + ' ') != std::string_view::npos && (is_whole || !is_slight)) {
      meaning.is_plural = sought != word;
      found.push_back(meaning);
    }
  }
}

}  // namespace

std::vector<GameWord> game_words_in(std::string_view text) {
  std::vector<GameWord> found;
  if (text == "S" || text == "L") {
    look_up(std::string(text), true, found);
  }
  std::string word;
  unsigned char before = 0;
  for (const char letter : std::string(text) + ' ') {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_letter = std::isalpha(byte) != 0 || byte >= 128;
    if (!is_letter || (std::isupper(byte) != 0 && std::islower(before) != 0)) {
      look_up(word, word.size() == text.size(), found);
      word.clear();
    }
    word.append(is_letter ? 1 : 0, static_cast<char>(std::tolower(byte)));
    before = byte;
  }
  return found;
}

}  // namespace zigzag::text

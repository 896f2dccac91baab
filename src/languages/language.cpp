#include "languages/language.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <stdexcept>

#include "wording/strings.hpp"

namespace zigzag::languages {

std::span<const Language* const> all() {
  static const std::array table{&cpp(),        &c(),      &python(), &java(), &javascript(),
                                &typescript(), &csharp(), &go(),     &rust()};
  return table;
}

const Language* find_language(std::string_view name) {
  const std::string ending =
      wording::in_lower_case(name.substr(std::min(name.rfind('.'), name.size())));
  for (const Language* const language : all()) {
    if (std::count(language->endings.begin(), language->endings.end(), ending) > 0) {
      return language;
    }
  }
  return nullptr;
}

const Language& language_of(std::string_view name) {
  if (const Language* const language = find_language(name)) {
    return *language;
  }
  std::vector<std::string_view> known;
  for (const Language* const language : all()) {
    known.push_back(language->endings.front());
  }
  throw std::invalid_argument(
      fmt::format("{}: a solution's name ends in one of {}; for any other program, use: zigzag "
                  "judge -- PROGRAM ARG...",
                  name, fmt::join(known, " ")));
}

}  // namespace zigzag::languages

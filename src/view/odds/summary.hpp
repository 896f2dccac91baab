#pragma once

#include "odds/effects.hpp"
#include "odds/odds.hpp"
#include "text/sheet.hpp"
#include "view/sections.hpp"

namespace zigzag::view {

struct OddsResult {
  text::Sheet sheet;
  std::optional<std::int64_t> rolls;  ///< The fewest.
  odds::Odds odds;
  bool has_players;  ///< Whether a game was asked for, even of one player.
  double turn_seconds;
  std::optional<std::vector<odds::Effect>> effects{};
};

/// Its paragraphs may mention options.
[[nodiscard]] Sections to_sections(const OddsResult& result, Medium medium);
[[nodiscard]] Json to_json(const OddsResult& result);

}  // namespace zigzag::view

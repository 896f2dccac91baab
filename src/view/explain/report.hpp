#pragma once

#include "view/explain/explained.hpp"
#include "view/sections.hpp"

namespace zigzag::view {

[[nodiscard]] std::string answer_sentence(const Board& board, std::optional<std::int64_t> rolls);

/// A shortest route, or the wall that stops every route.
[[nodiscard]] Section route_section(const Explained& result);

/// The user's own route, and where it goes wrong. The result must have a replay.
[[nodiscard]] Section replay_section(const Explained& result);

/// The answer, the board, the route and the search. A replay takes the place of the search, and it
/// is the replay that is marked on the board.
[[nodiscard]] Sections to_sections(const Explained& result, Medium medium);

[[nodiscard]] Json to_json(const Explained& result);

}  // namespace zigzag::view

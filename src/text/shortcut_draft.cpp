#include "text/shortcut_draft.hpp"

#include <fmt/core.h>

#include "board/internals.hpp"
#include "board/limits.hpp"

namespace zigzag::text {

void ShortcutDraft::add_listed(Shortcut shortcut, Place place, Direction direction) {
  if (direction == Direction::ladder && shortcut.to < shortcut.from) {
    throw InputError(place, fmt::format("the ladder from {} to {} leads down; give its foot first, "
                                        "or list it with the snakes",
                                        shortcut.from, shortcut.to));
  }
  if (direction == Direction::snake && shortcut.to > shortcut.from) {
    throw InputError(place, fmt::format("the snake from {} to {} leads up; give its head first, "
                                        "or list it with the ladders",
                                        shortcut.from, shortcut.to));
  }
  checked_at(place, [&] { check_shortcut_count(size() + 1); });
  add(shortcut, place);
}

Board ShortcutDraft::build(Shape shape, const Rules& rules, Place board_place) const {
  try {
    return BoardInternals::build(shape, shortcuts_, rules);
  } catch (const InvalidBoard& fault) {
    // Of two shortcuts from one cell, the later one is at fault.
    for (std::size_t i = size(); i-- > 0;) {
      if (shortcuts_[i].from == fault.cell()) {
        throw InputError(places_[i], wording::message_of(fault));
      }
    }
    throw InputError(board_place, wording::message_of(fault));
  }
}

}  // namespace zigzag::text

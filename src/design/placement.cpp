#include "design/placement.hpp"

#include <algorithm>

#include "board/dice.hpp"
#include "board/geometry.hpp"
#include "design/balance.hpp"

namespace zigzag::design {
namespace {

bool is_ladder(Shortcut shortcut) { return shortcut.to > shortcut.from; }

bool may_start_on(Cell cell, const Requirements& wanted) {
  return can_be_rolled_to(cell, wanted.rules) && cell < wanted.cells();
}

/// The shortcut between two places, if it may stand beside the others.
std::optional<Shortcut> fitted(const Placement& others, const Requirements& wanted, Position from,
                               Position to, bool as_ladder) {
  const Numbering size = wanted.size;
  for (const auto [row, column] : {from, to}) {
    if (row < 0 || row >= size.rows || column < 0 || column >= size.columns) {
      return std::nullopt;
    }
  }
  const Shortcut shortcut{size.cell_at(from), size.cell_at(to)};
  const Cell rise = std::abs(from.row - to.row);
  const bool is_too_flat = rise == 0 || std::abs(from.column - to.column) > 2 * rise + 1;
  if (is_too_flat || is_ladder(shortcut) != as_ladder || !may_start_on(shortcut.from, wanted) ||
      !is_fair(shortcut, others, wanted)) {
    return std::nullopt;
  }
  const Segment segment(size, shortcut);
  const auto is_met = [&](Shortcut placed) {
    const Segment other(size, placed);
    return segment.meets(other) || segment.grazes(other);
  };
  return std::any_of(others.begin(), others.end(), is_met) ? std::nullopt : std::optional(shortcut);
}

std::optional<Shortcut> anywhere(const Placement& others, const Requirements& wanted,
                                 Random& random, bool as_ladder, Cell longest_rise) {
  const Position from = wanted.size.position_of(random.between<Cell>(1, wanted.cells()));
  const Cell rise = random.between<Cell>(1, longest_rise);
  const Position to{from.row + (as_ladder ? -rise : rise),
                    from.column + random.between(-rise, rise)};
  return fitted(others, wanted, from, to, as_ladder);
}

std::optional<Shortcut> nudged(const Placement& others, const Requirements& wanted, Random& random,
                               Shortcut shortcut) {
  const Segment segment(wanted.size, shortcut);
  const Position shift{random.between(-1, 1), random.between(-2, 2)};
  const int ends = random.between(1, 3);
  const auto moved = [&](Position end, int bit) {
    return (ends & bit) != 0 ? Position{end.row + shift.row, end.column + shift.column} : end;
  };
  return fitted(others, wanted, moved(segment.from, 1), moved(segment.to, 2), is_ladder(shortcut));
}

/// False if several tries found no room.
bool add_one(Placement& placement, const Requirements& wanted, Random& random, bool as_ladder) {
  for (int tries = 0; tries < 50; ++tries) {
    const Cell longest_rise = random.between<Cell>(1, wanted.size.rows - 1);
    if (const auto added = anywhere(placement, wanted, random, as_ladder, longest_rise)) {
      placement.push_back(*added);
      return true;
    }
  }
  return false;
}

/// With the last shortcut and one of the other kind each turned round, if they may be.
std::optional<Placement> turned(Placement placement, const Requirements& wanted, Random& random) {
  const Shortcut last = placement.back();
  placement.pop_back();
  const auto other = random.between<std::size_t>(0, placement.size());
  if (other == placement.size() || is_ladder(placement[other]) == is_ladder(last)) {
    return std::nullopt;
  }
  const Shortcut second = placement[other];
  placement.erase(placement.begin() + static_cast<std::ptrdiff_t>(other));
  for (const auto [to, from] : {last, second}) {
    if (!may_start_on(from, wanted) || !is_fair({from, to}, placement, wanted)) {
      return std::nullopt;
    }
    placement.push_back({from, to});
  }
  return placement;
}

/// Upright shortcuts between pairs of rows, which is as tightly as they pack.
std::optional<Placement> packed(const Requirements& wanted, Random& random) {
  std::vector<Position> feet;
  for (Cell row = wanted.size.rows - 1; row >= 1; row -= 2) {
    for (Cell column = 0; column < wanted.size.columns; ++column) {
      feet.push_back({row, column});
      std::swap(feet.back(), feet[random.between<std::size_t>(0, feet.size() - 1)]);
    }
  }
  Placement placement;
  for (const Position foot : feet) {
    const Position top{foot.row - 1, foot.column};
    const bool as_ladder = std::ssize(placement) < wanted.ladder_count();
    if (const auto shortcut =
            fitted(placement, wanted, as_ladder ? foot : top, as_ladder ? top : foot, as_ladder)) {
      placement.push_back(*shortcut);
    }
  }
  const auto count = static_cast<std::size_t>(wanted.ladder_count() + wanted.snake_count());
  if (placement.size() < count) {
    return std::nullopt;
  }
  placement.resize(count);
  return placement;
}

}  // namespace

std::optional<Placement> random_placement(const Requirements& wanted, Random& random) {
  constexpr int most_tries = 20'000;
  const std::int64_t count = wanted.ladder_count() + wanted.snake_count();
  const Cell longest_rise = std::clamp<Cell>(wanted.cells() / (2 * count + 1) - 2, 1, 4);
  Placement placement;
  for (int tries = 0; std::ssize(placement) < count; ++tries) {
    if (tries == most_tries) {
      return packed(wanted, random);
    }
    const bool as_ladder = std::ssize(placement) < wanted.ladder_count();
    if (const auto shortcut = anywhere(placement, wanted, random, as_ladder, longest_rise)) {
      placement.push_back(*shortcut);
    }
  }
  return placement;
}

Placement varied(Placement placement, const Requirements& wanted, Random& random) {
  for (int tries = 0; tries < 50 && !placement.empty(); ++tries) {
    std::swap(placement[random.between<std::size_t>(0, placement.size() - 1)], placement.back());
    const Shortcut old = placement.back();
    const double kind = random.fraction();
    if (kind < 0.03) {
      if (const std::optional<Placement> other = turned(placement, wanted, random)) {
        return *other;
      }
      continue;
    }
    placement.pop_back();
    const std::optional<Shortcut> moved =
        kind < 0.5 ? nudged(placement, wanted, random, old)
                   : anywhere(placement, wanted, random, is_ladder(old),
                              random.between<Cell>(1, wanted.size.rows - 1));
    placement.push_back(moved.value_or(old));
    if (placement.back() != old) {
      break;
    }
  }
  return placement;
}

Placement recounted(Placement placement, const Requirements& wanted, Random& random) {
  const bool as_ladder = wanted.snakes || (!wanted.ladders && random.chance(0.5));
  const auto others_end =
      std::stable_partition(placement.begin(), placement.end(),
                            [&](Shortcut one) { return is_ladder(one) != as_ladder; });
  const auto count = placement.end() - others_end;
  const auto others = others_end - placement.begin();
  const auto may_have = [&](std::int64_t own) {
    return as_ladder ? are_balanced(own, others, wanted) : are_balanced(others, own, wanted);
  };
  if (may_have(count - 1) && random.chance(0.5)) {
    placement.erase(others_end + random.between<std::ptrdiff_t>(0, count - 1));
    return placement;
  }
  // Where one more would upset the balance, one of the other kind comes with it.
  Placement larger = placement;
  const bool has_room = (may_have(count + 1) || add_one(larger, wanted, random, !as_ladder)) &&
                        add_one(larger, wanted, random, as_ladder);
  return has_room ? larger : placement;
}

}  // namespace zigzag::design

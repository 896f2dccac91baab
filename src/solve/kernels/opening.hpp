#pragma once

// The opening, for a die of six: until a ladder is within reach, only the farthest token matters.
//
// A token behind it can do nothing that it cannot, so a roll is one step of
// `cell = farthest[cell]`, and an empty stretch is one division. These are plain loops, inlined
// into each kernel so that the compiler vectorises them for that instruction set.

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>

#include "board/internals.hpp"
#include "simd/compiler.hpp"
#include "solve/kernels/kernels.hpp"

namespace zigzag::kernels {

/// The farthest cell that a token can stand on after so many rolls.
struct Front {
  int cell;
  int rolls;
};

/// Snakes have stopped the farthest token, and so every token.
inline constexpr Front walled_in{0, unreachable};

/// The answer, if the opening has found it.
[[nodiscard]] constexpr std::optional<int> settled_by(Front front, int goal) {
  if (front.rolls == unreachable) {
    return unreachable;
  }
  return front.cell + usual_die >= goal ? std::optional(front.rolls + 1) : std::nullopt;
}

/// Where a landing stops. A condition here would become a branch that mispredicts.
template <class Entry>
ZIGZAG_INLINE int stop_of(const Entry* table, int landed) {
  const int target = table[landed];
  return target + (target >> 31 & (landed + 1));
}

/// A run of cells without a ladder, counted from its first so that 16 bits hold them.
template <class Entry>
class Stretch {
 public:
  static constexpr int block = table_padding;
  static constexpr int max_length = 16 * block;

  /// Takes blocks from `base` on, up to the first with a ladder.
  ZIGZAG_INLINE Stretch(const TrackOf<Entry>& track, int base)
      : targets_(track.table.data() + base), base_(static_cast<Entry>(base)) {
    const int available = std::min(static_cast<int>(track.table.size()) - base, max_length);
    while (length_ < available && !has_ladder(length_)) {
      length_ += block;
    }
  }

  [[nodiscard]] int length() const { return length_; }

  /// Rolls until the token is on `end` or past it, or snakes stop it. Needs end + 6 <= length.
  [[nodiscard]] ZIGZAG_INLINE Front cross(Front front, int end) const {
    if (is_plain()) {
      const int rolls = (end - front.cell + usual_die - 1) / usual_die;
      return {front.cell + rolls * usual_die, front.rolls + rolls};
    }
    alignas(64) std::array<std::int16_t, max_length + block> all_stops;
    for (int first = 0; first < length_; first += block) {
      const Entry* const targets = targets_ + first;
      const Entry* const cells = counting.data() + first;
      std::int16_t* const stops = all_stops.data() + first;
      for (int i = 0; i < block; ++i) {
        // A snake that falls behind the stretch is as bad as one to its first cell.
        const Entry fallen = std::max<Entry>(static_cast<Entry>(targets[i] - base_), 0);
        const Entry plain = targets[i] < 0 ? no_shortcut : 0;
        stops[i] = static_cast<std::int16_t>(fallen | (plain & cells[i]));
      }
    }
    std::fill_n(all_stops.data() + length_, usual_die, 0);
    alignas(64) std::array<std::uint16_t, max_length> farthest;
    for (int first = 0; first < end; first += block) {
      const std::int16_t* stops = all_stops.data() + first;
      std::uint16_t* best = farthest.data() + first;
      for (int i = 0; i < block; ++i) {
        const std::int16_t low = std::max(std::max(stops[i + 1], stops[i + 2]), stops[i + 3]);
        const std::int16_t high = std::max(std::max(stops[i + 4], stops[i + 5]), stops[i + 6]);
        best[i] = static_cast<std::uint16_t>(std::max(low, high));
      }
    }
    auto cell = static_cast<std::size_t>(front.cell);
    for (; cell < static_cast<std::size_t>(end) && farthest[cell] > cell; ++front.rolls) {
      cell = farthest[cell];
    }
    return {static_cast<int>(cell), front.rolls};
  }

 private:
  /// Compilers load these with less ado than they count in narrow lanes.
  alignas(64) static constexpr auto counting = [] {
    std::array<Entry, max_length> numbers{};
    std::iota(numbers.begin(), numbers.end(), Entry{0});
    return numbers;
  }();

  /// In the block that starts there.
  [[nodiscard]] ZIGZAG_INLINE bool has_ladder(int first) const {
    const Entry* const targets = targets_ + first;
    const Entry* const cells = counting.data() + first;
    Entry signs = 0;
    for (int i = 0; i < block; ++i) {
      signs |= static_cast<Entry>(base_ + cells[i] - targets[i]);
    }
    return signs < 0;
  }

  [[nodiscard]] ZIGZAG_INLINE bool is_plain() const {
    Entry all = no_shortcut;
    for (const Entry* targets = targets_; targets != targets_ + length_ && all == no_shortcut;
         targets += block) {
      for (int i = 0; i < block; ++i) {
        all &= targets[i];
      }
    }
    return all == no_shortcut;
  }

  const Entry* targets_;
  Entry base_;
  int length_ = 0;
};

/// Advances until a ladder is near, snakes stop the token, or the goal is within one roll.
template <class Entry>
ZIGZAG_INLINE Front play_opening(const TrackOf<Entry>& track, int start) {
  Front front{start, 0};
  while (true) {
    const int base = front.cell / Stretch<Entry>::block * Stretch<Entry>::block;
    const Stretch stretch(track, base);
    const int end = std::min(stretch.length(), track.goal - base) - usual_die;
    if (front.cell - base >= end) {
      return front;
    }
    front = stretch.cross({front.cell - base, front.rolls}, end);
    if (front.cell < end) {
      return walled_in;
    }
    front.cell += base;
    if (stretch.length() < Stretch<Entry>::max_length) {
      return front;
    }
  }
}

}  // namespace zigzag::kernels

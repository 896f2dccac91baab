#pragma once

// The words that a list of shortcuts may use, and what each says.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace zigzag::text::lists {

/// A set of the bits below. A word that says nothing, such as "the", has none.
using Senses = std::uint32_t;

namespace sense {

inline constexpr Senses snake = 1U << 0;
inline constexpr Senses ladder = 1U << 1;
inline constexpr Senses shortcut = 1U << 2;
inline constexpr Senses plural = 1U << 3;  ///< Of one of those three.

inline constexpr Senses source = 1U << 4;
inline constexpr Senses target = 1U << 5;
inline constexpr Senses of_snake = 1U << 6;     ///< An end that only a snake has.
inline constexpr Senses of_ladder = 1U << 7;    ///< An end as a ladder has it.
inline constexpr Senses preposition = 1U << 8;  ///< An end that is also a word of any sentence.
inline constexpr Senses cell = 1U << 9;
inline constexpr Senses later = 1U << 10;  ///< With `cell`, it is the target: "new position".
inline constexpr Senses verb = 1U << 11;   ///< Unless "to" follows, it may lead to a distance.

inline constexpr Senses distance = 1U << 12;
inline constexpr Senses coordinate = 1U << 13;
inline constexpr Senses size = 1U << 14;
inline constexpr Senses rows = 1U << 15;
inline constexpr Senses columns = 1U << 16;
inline constexpr Senses die = 1U << 17;
inline constexpr Senses aside = 1U << 18;  ///< Its number has no bearing on the board.
inline constexpr Senses unknown = 1U << 19;

inline constexpr Senses board = 1U << 20;
inline constexpr Senses count = 1U << 21;
inline constexpr Senses id = 1U << 22;
inline constexpr Senses map = 1U << 23;
inline constexpr Senses omission = 1U << 24;
inline constexpr Senses denial = 1U << 25;

inline constexpr Senses kind = snake | ladder | shortcut;
inline constexpr Senses end = source | target;
inline constexpr Senses known_other = distance | coordinate | size | rows | columns | die | aside;
/// Whatever speaks of something other than shortcuts.
inline constexpr Senses other = known_other | unknown;

}  // namespace sense

/// Of "two" to "twenty".
[[nodiscard]] std::optional<int> value_of(std::string_view word);

/// The word may be several in one, as `snake_heads` and `addLadder` are.
[[nodiscard]] Senses senses_of(std::string_view word);

}  // namespace zigzag::text::lists

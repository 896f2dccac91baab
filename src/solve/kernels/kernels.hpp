#pragma once

// The tuned kernels, one set for each instruction set. docs/solvers.md says why they are right.

#include <cstddef>
#include <cstdint>
#include <span>

#include "zigzag/board.hpp"

namespace zigzag::kernels {

inline constexpr int unreachable = -1;

/// The kernels are compiled once for this die, with its shifts as constants, and once for any.
inline constexpr int usual_die = 6;

/// A table of up to this many entries is searched without the heap.
inline constexpr std::size_t small_table = 512;

/// Whether no roll of the usual die leads out of a small table.
[[nodiscard]] constexpr bool is_small(Cell goal) { return goal + usual_die <= Cell{small_table}; }

/// A valid board as the kernels read it. A cell may hold a shortcut to itself.
template <class Entry>
struct TrackOf {
  std::span<const Entry> table;  ///< Targets by cell, of size table_size(goal).
  int goal;
  int die;
};

using Track = TrackOf<std::int32_t>;

/// The fewest rolls for each of the matrices, up to the first that is not valid. Returns how many
/// those were.
template <class Value>
using SolveBatch = std::size_t (*)(const Value* values, std::size_t side, std::span<int> rolls);

struct Kernels {
  /// The problem's answer for a matrix with a permitted number of rows, or `invalid`.
  int (*solve_matrix)(const Matrix& matrix);
  SolveBatch<std::int32_t> solve_batch;
  /// Only for small boards, and null where widening the values first is as quick.
  SolveBatch<std::int16_t> solve_small_batch;

  /// The fewest rolls, or `unreachable`.
  int (*search)(const Track& track, int start);
};

inline constexpr int invalid = -2;

extern const Kernels portable;
extern const Kernels vector;
extern const Kernels avx512;

}  // namespace zigzag::kernels

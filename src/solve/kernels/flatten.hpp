#pragma once

// From matrices to tables in the order of their cells, for any kind of vector. It is inlined into
// each kernel. A Copier<Entry, lanes> moves that many values at a time, and checks them.

#include <algorithm>

#include "board/internals.hpp"
#include "simd/compiler.hpp"
#include "solve/kernels/kernels.hpp"
#include "solve/kernels/scratch.hpp"

namespace zigzag::kernels {

/// A row's last vector overlaps the one before, so none reads past the row.
template <bool Reversed, class Copier, class Entry>
ZIGZAG_INLINE void copy_row(Copier& copier, const Entry* values, std::size_t side, Entry* cells) {
  const std::size_t last = side - Copier::lanes;
  copier.template copy<Reversed>(values, Reversed ? cells + last : cells);
  // Only small boards are kept in 16 bits, and two vectors cover their rows.
  constexpr bool has_middle = sizeof(Entry) > 2 || Copier::lanes == 8;
  for (std::size_t i = Copier::lanes; has_middle && i < last; i += Copier::lanes) {
    copier.template copy<Reversed>(values + i, cells + (Reversed ? last - i : i));
  }
  copier.template copy<Reversed>(values + last, Reversed ? cells : cells + last);
}

/// `row_at` gives each row from the top. The side is at least the copier's lanes.
template <class Copier, class Entry, class RowAt>
ZIGZAG_INLINE bool copy_rows(RowAt row_at, std::size_t side, Entry* table) {
  Copier copier(static_cast<int>(side * side));
  Entry* cells = table + 1 + side * side;
  std::size_t row = 0;
  if (side % 2 == 1) {
    copy_row<false>(copier, row_at(row++), side, cells -= side);
  }
  while (row < side) {
    copy_row<true>(copier, row_at(row++), side, cells -= side);
    copy_row<false>(copier, row_at(row++), side, cells -= side);
  }
  return copier.all_valid();
}

/// A table for matrices of one side.
template <template <class, std::size_t> class Copier, class Entry>
class Table {
 public:
  ZIGZAG_INLINE explicit Table(std::size_t side) : side_(side) {
    entries_[0] = no_shortcut;
    std::fill_n(entries_ + size_ - table_padding, table_padding, no_shortcut);
  }

  /// False if a value is neither -1 nor a cell, or the start or the goal holds a shortcut.
  template <class RowAt>
  ZIGZAG_INLINE bool fill(RowAt row_at) {
    bool is_valid = false;
    if (side_ >= 8) {
      is_valid = side_ >= 16 ? copy_rows<Copier<Entry, 16>>(row_at, side_, entries_)
                             : copy_rows<Copier<Entry, 8>>(row_at, side_, entries_);
    } else {
      is_valid = side_ >= 4 ? copy_rows<Copier<Entry, 4>>(row_at, side_, entries_)
                            : copy_rows<Copier<Entry, 2>>(row_at, side_, entries_);
    }
    return is_valid && ends_are_valid(track().table, track().goal, Rules{}.start);
  }

  [[nodiscard]] ZIGZAG_INLINE TrackOf<Entry> track() const {
    return {{entries_, size_}, static_cast<int>(side_ * side_), usual_die};
  }

 private:
  std::size_t side_;
  std::size_t size_ = table_size(static_cast<Cell>(side_ * side_));
  Scratch<Entry, small_table> storage_{size_};
  Entry* entries_ = storage_.data();
};

template <template <class, std::size_t> class Copier>
ZIGZAG_INLINE int solve_matrix_with(const Matrix& matrix, int (*search)(const Track&, int)) {
  const std::size_t side = matrix.size();
  for (const std::vector<int>& row : matrix) {
    if (row.size() != side) {
      return invalid;
    }
    // Each row is an allocation of its own. Asking for all at once overlaps their cache misses.
    ZIGZAG_PREFETCH(row.data());
    ZIGZAG_PREFETCH(row.data() + side);
  }
  Table<Copier, std::int32_t> table(side);
  const auto row_at = [rows = matrix.data()](std::size_t row) { return rows[row].data(); };
  return table.fill(row_at) ? search(table.track(), 1) : invalid;
}

template <class Value>
ZIGZAG_INLINE void prefetch(const Value* values, std::size_t count) {
  constexpr std::size_t cache_line = 64;
  for (std::size_t i = 0; i < count; i += cache_line / sizeof(Value)) {
    ZIGZAG_PREFETCH(values + i);
  }
}

template <template <class, std::size_t> class Copier, class Value>
ZIGZAG_INLINE std::size_t solve_batch_with(const Value* values, std::size_t side,
                                           std::span<int> rolls,
                                           int (*search)(const TrackOf<Value>&, int)) {
  Table<Copier, Value> table(side);
  for (std::size_t board = 0; board < rolls.size(); ++board, values += side * side) {
    if (!table.fill([=](std::size_t row) { return values + row * side; })) {
      return board;
    }
    if (board + 1 < rolls.size() && side * side < small_table) {
      prefetch(values + side * side, side * side);  // It arrives during this board's search.
    }
    rolls[board] = search(table.track(), 1);
  }
  return rolls.size();
}

}  // namespace zigzag::kernels

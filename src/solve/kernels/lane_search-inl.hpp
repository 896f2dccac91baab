// The backward search of byte_search-inl.hpp, for AVX-512. Included by vector.cpp for that set
// only. Here the whole set is one register, and one byte shuffle looks up 64 landings.
//
//     lane      0    1         63
//     bit 0     0    1   ...   63         cell c is bit c / 64 of lane c % 64,
//     bit 1    64   65   ...  127         and a row is the same bit of every lane
//      ...
//     bit 7   448  449   ...  511
//
// It uses intrinsics, because Highway 1.0 has none of these shuffles.

// NOLINTBEGIN(portability-simd-intrinsics)
namespace zigzag::kernels::HWY_NAMESPACE {

using Lanes = __m512i;

inline constexpr std::size_t row_cells = 64;

HWY_INLINE Lanes whole_row(std::size_t row) {
  return _mm512_set1_epi8(static_cast<char>(1U << row));
}

HWY_INLINE Lanes only_cell(int cell) {
  const auto place = static_cast<unsigned>(cell);
  return _mm512_maskz_mov_epi8(std::uint64_t{1} << place % row_cells, whole_row(place / row_cells));
}

HWY_INLINE bool meet(Lanes some, Lanes others) { return _mm512_test_epi64_mask(some, others) != 0; }

HWY_INLINE Lanes load_half_row(const std::int16_t* entries) { return _mm512_loadu_si512(entries); }
HWY_INLINE Lanes load_half_row(const std::int32_t* entries) {
  return _mm512_packs_epi32(_mm512_loadu_si512(entries), _mm512_loadu_si512(entries + 16));
}

/// Narrowing a row to bytes deals its cells out among the four blocks of a register. Putting the
/// landings back in order once a roll is cheaper than putting each row in order.
template <class Entry>
struct Deal {
  std::array<std::uint8_t, row_cells> cell_in_lane{};
  std::array<std::uint32_t, 16> own_place{};   ///< Of each group of four cells.
  std::array<std::uint32_t, 16> next_place{};  ///< Of the group 8 cells on. From 16, a row on.

  constexpr Deal() {
    constexpr std::size_t run = 16 / sizeof(Entry);
    for (std::size_t cell = 0; cell < row_cells; ++cell) {
      const std::size_t lane = cell / run % 4 * 16 + cell / run / 4 * run + cell % run;
      cell_in_lane[lane] = static_cast<std::uint8_t>(cell);
      own_place[cell / 4] = static_cast<std::uint32_t>(lane / 4);
      next_place[(cell / 4 + 14) % 16] = own_place[cell / 4] + (cell < 8 ? 16 : 0);
    }
  }
};

template <class Entry>
alignas(64) inline constexpr Deal<Entry> deal{};

/// Where a landing stops, for each cell of a row as dealt. Shuffles ignore a lane's top two bits.
struct Stops {
  Lanes lanes;
  Lanes bits;

  template <class Entry>
  static HWY_INLINE Stops load(const Entry* table, std::size_t row) {
    const Lanes low = load_half_row(table + row * row_cells);
    const Lanes high = load_half_row(table + row * row_cells + row_cells / 2);
    const Lanes low_byte = _mm512_set1_epi16(0xff);
    const Lanes lanes = _mm512_packus_epi16(low & low_byte, high & low_byte);
    const Lanes rows = _mm512_packs_epi16(_mm512_srai_epi16(low, 6), _mm512_srai_epi16(high, 6));
    const Lanes bit_of_row = _mm512_set1_epi64(static_cast<long long>(0x8040'2010'0804'0201));
    const __mmask64 plain = _mm512_movepi8_mask(rows);
    return {_mm512_mask_loadu_epi8(lanes, plain, deal<Entry>.cell_in_lane.data()),
            _mm512_mask_mov_epi8(_mm512_shuffle_epi8(bit_of_row, rows), plain, whole_row(row))};
  }

  [[nodiscard]] HWY_INLINE __mmask64 within(Lanes cells) const {
    return _mm512_test_epi8_mask(_mm512_permutexvar_epi8(lanes, cells), bits);
  }
};

/// The cells from which one roll can land on one of these, which are as dealt.
template <class Entry>
HWY_INLINE Lanes roll_back(Lanes landings) {
  // What spills from one lane into the top bit of its neighbour is past any goal.
  const Lanes next_row = _mm512_srli_epi16(landings, 1);
  const Lanes own_place = _mm512_load_si512(deal<Entry>.own_place.data());
  const Lanes next_place = _mm512_load_si512(deal<Entry>.next_place.data());
  const Lanes own = _mm512_permutexvar_epi32(own_place, landings);
  const Lanes next = _mm512_permutex2var_epi32(landings, next_place, next_row);
  return (_mm512_shrdi_epi64(own, next, 8) | _mm512_shrdi_epi64(own, next, 16) |
          _mm512_shrdi_epi64(own, next, 24)) |
         (_mm512_shrdi_epi64(own, next, 32) | _mm512_shrdi_epi64(own, next, 40) |
          _mm512_shrdi_epi64(own, next, 48));
}

/// For a goal below `Cells`. With that fixed, the loops unroll and the stops stay in registers.
template <std::size_t Cells, class Entry>
HWY_INLINE int search_backward(const TrackOf<Entry>& track, Front front) {
  constexpr std::size_t rows = (Cells + row_cells - 1) / row_cells;
  std::array<Stops, rows> stops;
  ZIGZAG_UNROLL
  for (std::size_t row = 0; row < rows; ++row) {
    const bool is_on_table = row * row_cells < track.table.size();
    stops[row] = is_on_table ? Stops::load(track.table.data(), row) : Stops{};
  }
  Lanes winning = only_cell(track.goal);
  // The first roll is made forward, beside the rest, which saves waiting for one more layer.
  Lanes first_stops = _mm512_setzero_si512();
  for (int landed = front.cell + 1; landed <= front.cell + usual_die; ++landed) {
    first_stops |= only_cell(stop_of(track.table.data(), landed));
  }
  if (meet(winning, first_stops)) {
    return front.rolls + 1;
  }
  for (int rolls = front.rolls + 2;; ++rolls) {
    // Two sums halve the chain of additions.
    Lanes even = _mm512_setzero_si512();
    Lanes odd = even;
    ZIGZAG_UNROLL
    for (std::size_t row = 0; row < rows; ++row) {
      Lanes& sum = row % 2 == 0 ? even : odd;
      sum = _mm512_mask_add_epi8(sum, stops[row].within(winning), sum, whole_row(row));
    }
    const Lanes before = winning;
    winning |= roll_back<Entry>(even | odd);
    if (meet(winning, first_stops)) {
      return rolls;
    }
    if (_mm512_cmpneq_epi64_mask(winning, before) == 0) {
      return unreachable;
    }
  }
}

}  // namespace zigzag::kernels::HWY_NAMESPACE
// NOLINTEND(portability-simd-intrinsics)

// The backward search of byte_search-inl.hpp, for AVX-512. Included by vector.cpp for that set
// only. Here the whole set is one register, and one shuffle looks up 32 landings.
//
//     lane      0    1         31
//     bit 0     0    1   ...   31         cell c is bit c / 32 of lane c % 32,
//     bit 1    32   33   ...   63         and a row is the same bit of every lane
//      ...
//     bit 15  480  481   ...  511

namespace zigzag::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using LaneTag = hn::ScalableTag<std::uint16_t>;
using Lanes = hn::Vec<LaneTag>;

inline constexpr int row_cells = 32;

// Highway 1.0 has these two shuffles only for wider lanes. An index wraps at 32, or at 64.
HWY_INLINE Lanes pick(Lanes from, Lanes indices) {
  return Lanes{_mm512_permutexvar_epi16(indices.raw, from.raw)};
}
HWY_INLINE Lanes pick(Lanes low, Lanes high, Lanes indices) {
  return Lanes{_mm512_permutex2var_epi16(low.raw, indices.raw, high.raw)};
}

HWY_INLINE Lanes each_lane(int value) {
  return hn::Set(LaneTag{}, static_cast<std::uint16_t>(value));
}

/// Every cell of a row. Loading it is quicker than making it, once the registers are full.
HWY_INLINE Lanes whole_row(std::size_t row) {
  alignas(64) static constexpr auto rows = [] {
    std::array<std::array<std::uint16_t, row_cells>, 16> bits{};
    for (std::size_t i = 0; i < bits.size(); ++i) {
      bits[i].fill(static_cast<std::uint16_t>(1 << i));
    }
    return bits;
  }();
  return hn::Load(LaneTag{}, rows[row].data());
}

HWY_INLINE Lanes load_row(const std::int16_t* entries) {
  return hn::BitCast(LaneTag{}, hn::LoadU(hn::RebindToSigned<LaneTag>{}, entries));
}

HWY_INLINE Lanes load_row(const std::int32_t* entries) {
  const hn::ScalableTag<std::int32_t> entry_tag;
  const LaneTag tag;
  const Lanes lanes = hn::Iota(tag, 0);
  return pick(hn::BitCast(tag, hn::LoadU(entry_tag, entries)),
              hn::BitCast(tag, hn::LoadU(entry_tag, entries + row_cells / 2)), lanes + lanes);
}

/// For each cell of a row, where a landing on it stops.
template <class Entry>
HWY_INLINE Lanes load_stops(const Entry* table, int row) {
  const Lanes targets = load_row(table + row * row_cells);
  return hn::IfThenElse(targets == each_lane(no_shortcut),
                        hn::Iota(LaneTag{}, 0) + each_lane(row * row_cells), targets);
}

HWY_INLINE Lanes only_cell(unsigned cell) {
  const Lanes lane = each_lane(static_cast<int>(cell % row_cells));
  return hn::IfThenElseZero(hn::Iota(LaneTag{}, 0) == lane, whole_row(cell / row_cells));
}

/// The cells that a token can stand on one roll after this one.
template <class Entry>
HWY_INLINE Lanes roll_forward(const Entry* table, int cell) {
  Lanes cells = hn::Zero(LaneTag{});
  for (int landed = cell + 1; landed <= cell + usual_die; ++landed) {
    cells |= only_cell(static_cast<unsigned>(stop_of(table, landed)));
  }
  return cells;
}

HWY_INLINE bool meet(Lanes some, Lanes others) {
  return !hn::AllTrue(LaneTag{}, hn::And(some, others) == hn::Zero(LaneTag{}));
}

/// The cells from which one roll can land on one of these.
HWY_INLINE Lanes roll_back(Lanes landings) {
  const Lanes next_row = hn::ShiftRight<1>(landings);
  const auto by = [&](int roll) HWY_ATTR {
    return pick(landings, next_row, hn::Iota(LaneTag{}, 0) + each_lane(roll));
  };
  return hn::Or3(by(1), by(2), by(3)) | hn::Or3(by(4), by(5), by(6));
}

/// With a fixed number of rows, every row's stops stay in registers.
template <std::size_t Rows, class Entry>
HWY_INLINE int backward_search_by(const TrackOf<Entry>& track, Front front) {
  const LaneTag tag;
  const int last_row = track.goal / row_cells;
  std::array<Lanes, Rows> stops;
  std::array<Lanes, Rows> stop_bits;
  Lanes landings = hn::Zero(tag);
  ZIGZAG_UNROLL
  for (std::size_t i = 0; i < Rows; ++i) {
    const auto row = static_cast<int>(i);
    // Rows past the board lead to a cell that is past it too.
    stops[i] = row <= last_row ? load_stops(track.table.data(), row) : each_lane(small_table - 1);
    stop_bits[i] = each_lane(1) << hn::ShiftRight<5>(stops[i]);
    landings |= hn::IfThenElseZero(stops[i] == each_lane(track.goal), whole_row(i));
  }

  // The first roll is made forward, beside the rest, which saves waiting for one more layer.
  const Lanes first_stops = roll_forward(track.table.data(), front.cell);
  Lanes winning = only_cell(static_cast<unsigned>(track.goal));
  if (meet(winning, first_stops)) {
    return front.rolls + 1;
  }
  for (int rolls = front.rolls + 2;; ++rolls) {
    const Lanes before = winning;
    winning |= roll_back(landings);
    if (meet(winning, first_stops)) {
      return rolls;
    }
    if (hn::AllTrue(tag, winning == before)) {
      return unreachable;
    }
    // Four sums keep each chain of ORs short.
    std::array<Lanes, 4> sums{hn::Zero(tag), hn::Zero(tag), hn::Zero(tag), hn::Zero(tag)};
    ZIGZAG_UNROLL
    for (std::size_t i = 0; i < Rows; ++i) {
      const auto wins = hn::TestBit(pick(winning, stops[i]), stop_bits[i]);
      sums[i % 4] = hn::IfThenElse(wins, sums[i % 4] + whole_row(i), sums[i % 4]);
    }
    landings = (sums[0] | sums[1]) | (sums[2] | sums[3]);
  }
}

}  // namespace zigzag::kernels::HWY_NAMESPACE

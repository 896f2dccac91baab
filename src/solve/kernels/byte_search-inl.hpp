// The backward search of a small board with AVX2 or NEON. Included by vector.cpp.
//
// It grows the set of cells from which the goal is within k rolls. Going backward, a landing only
// has to look up whether its stop is in the set, and byte shuffles do that for a vector of landings
// at once. So a roll has no branch to mispredict, which is where a forward search spends its time.
//
//     word      0         1              7
//     cells   0 - 63   64 - 127  ...  448 - 511       cell c is bit c % 8 of byte c / 8
//     block   |---- 0 ------|         -- 3 ---|       a shuffle picks from the 16 bytes of a block

namespace zigzag::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using simd::HWY_NAMESPACE::bits_of;

using ByteTag = hn::ScalableTag<std::int8_t>;
using ShortTag = hn::ScalableTag<std::int16_t>;
using Bytes = hn::Vec<ByteTag>;
using Shorts = hn::Vec<ShortTag>;

inline constexpr std::size_t byte_lanes = hn::MaxLanes(ByteTag{});

/// std::array would construct its vectors in a function that is not compiled for NEON's target.
template <std::size_t Count>
using Vectors = Bytes[Count];  // NOLINT(modernize-avoid-c-arrays)

// Highway 1.0 cannot narrow two vectors into one in their order.
#if HWY_ARCH_X86
HWY_INLINE Shorts narrow(const std::int32_t* entries) {
  const hn::ScalableTag<std::int32_t> tag;
  const auto mixed =
      _mm256_packs_epi32(hn::LoadU(tag, entries).raw, hn::LoadU(tag, entries + 8).raw);
  return Shorts{_mm256_permute4x64_epi64(mixed, 0b11'01'10'00)};
}
HWY_INLINE Bytes narrow(Shorts low, Shorts high) {
  return Bytes{_mm256_permute4x64_epi64(_mm256_packs_epi16(low.raw, high.raw), 0b11'01'10'00)};
}
HWY_INLINE Bytes block_of(std::uint64_t low, std::uint64_t high) {
  return Bytes{_mm256_broadcastsi128_si256(
      _mm_set_epi64x(static_cast<std::int64_t>(high), static_cast<std::int64_t>(low)))};
}
#else
HWY_INLINE Shorts narrow(const std::int32_t* entries) {
  return Shorts{vmovn_high_s32(vmovn_s32(vld1q_s32(entries)), vld1q_s32(entries + 4))};
}
HWY_INLINE Bytes narrow(Shorts low, Shorts high) {
  return Bytes{vmovn_high_s16(vmovn_s16(low.raw), high.raw)};
}
HWY_INLINE Bytes block_of(std::uint64_t low, std::uint64_t high) {
  return Bytes{vcombine_s8(vcreate_s8(low), vcreate_s8(high))};
}
#endif
HWY_INLINE Shorts narrow(const std::int16_t* entries) { return hn::LoadU(ShortTag{}, entries); }

/// Where a vector of cells lead, as a byte of the set and a bit of that. A plain cell's byte is -1.
struct Targets {
  Bytes byte;
  Bytes bit;

  template <class Entry>
  static HWY_INLINE Targets load(const Entry* entries) {
    alignas(16) static constexpr std::array<std::int8_t, 16> bits{1, 2, 4, 8, 16, 32, 64, -128,
                                                                  1, 2, 4, 8, 16, 32, 64, -128};
    const Shorts low = narrow(entries);
    const Shorts high = narrow(entries + byte_lanes / 2);
    const Shorts seven = hn::Set(ShortTag{}, 7);
    return {narrow(hn::ShiftRight<3>(low), hn::ShiftRight<3>(high)),
            hn::TableLookupBytes(hn::LoadDup128(ByteTag{}, bits.data()),
                                 narrow(low & seven, high & seven))};
  }
};

/// A set of cells, as shuffles read it.
template <std::size_t Blocks>
struct Lookup {
  Vectors<Blocks> blocks;

  HWY_INLINE explicit Lookup(const std::uint64_t* words) {
    ZIGZAG_UNROLL
    for (std::size_t i = 0; i < Blocks; ++i) {
      blocks[i] = block_of(words[2 * i], words[2 * i + 1]);
    }
#if HWY_ARCH_X86
    // There an index past a block wraps round, and the next block must cancel what that gives.
    ZIGZAG_UNROLL
    for (std::size_t i = Blocks - 1; i > 0; --i) {
      blocks[i] ^= blocks[i - 1];
    }
#endif
  }

  /// A bit for each target that is not in the set.
  [[nodiscard]] HWY_INLINE std::uint64_t lacks(Targets targets) const {
    Bytes found = hn::TableLookupBytesOr0(blocks[0], targets.byte);
    ZIGZAG_UNROLL
    for (std::size_t i = 1; i < Blocks; ++i) {
      targets.byte -= hn::Set(ByteTag{}, 16);
      found ^= hn::TableLookupBytesOr0(blocks[i], targets.byte);
    }
    return bits_of(ByteTag{}, (found & targets.bit) == hn::Zero(ByteTag{}));
  }
};

/// The cells of a word from which one roll can land on these, or on those of the next word.
HWY_INLINE std::uint64_t roll_back(std::uint64_t landings, std::uint64_t next_word) {
  std::uint64_t cells = landings >> 1;
  cells |= cells >> 1;
  cells |= cells >> 2 | cells >> 4;
  const std::uint64_t carried = next_word << (word_bits - usual_die);
  return cells | carried | (0 - carried);
}

/// For a goal below `Cells`. With that fixed, the loops unroll and the set stays in registers.
template <std::size_t Cells, class Entry>
HWY_INLINE int search_backward(const TrackOf<Entry>& track, Front front) {
  constexpr std::size_t vectors = Cells / byte_lanes;
  constexpr std::size_t in_word = word_bits / byte_lanes;
  constexpr std::size_t words = (Cells + word_bits - 1) / word_bits;
  using Set = std::array<std::uint64_t, words + 1>;
  const Entry* const table = track.table.data();
  Vectors<vectors> bytes;
  Vectors<vectors> bits;
  Set plain{};
  ZIGZAG_UNROLL
  for (std::size_t i = 0; i < vectors; ++i) {
    const Bytes none = hn::Set(ByteTag{}, no_shortcut);
    const Targets targets = i * byte_lanes < track.table.size()
                                ? Targets::load(table + i * byte_lanes)
                                : Targets{none, none};
    bytes[i] = targets.byte;
    bits[i] = targets.bit;
    plain[i / in_word] |= bits_of(ByteTag{}, targets.byte < hn::Zero(ByteTag{}))
                          << i % in_word * byte_lanes;
  }

  // The first roll is made forward, beside the rest, which saves one layer.
  Set first_stops{};
  for (int landed = front.cell + 1; landed <= front.cell + usual_die; ++landed) {
    const auto stop = static_cast<unsigned>(stop_of(table, landed));
    first_stops[stop / word_bits] |= std::uint64_t{1} << stop % word_bits;
  }
  const auto goal = static_cast<unsigned>(track.goal);
  if ((first_stops[goal / word_bits] >> goal % word_bits & 1) != 0) {
    return front.rolls + 1;
  }
  Set winning;
  ZIGZAG_UNROLL
  for (std::size_t word = 0; word <= words; ++word) {
    winning[word] = std::uint64_t{word == goal / word_bits} << goal % word_bits;
  }
  for (int rolls = front.rolls + 2;; ++rolls) {
    const Lookup<(words + 1) / 2> lookup(winning.data());
    std::uint64_t next_word = 0;
    std::uint64_t added = 0;
    std::uint64_t met = 0;
    ZIGZAG_UNROLL
    for (std::size_t done = 0; done < words; ++done) {
      const std::size_t word = words - 1 - done;
      std::uint64_t losing = 0;
      ZIGZAG_UNROLL
      for (std::size_t part = 0; part < in_word; ++part) {
        const std::size_t i = word * in_word + part;
        losing |= (i < vectors ? lookup.lacks({bytes[i], bits[i]}) : ~std::uint64_t{0})
                  << part * byte_lanes;
      }
      const std::uint64_t landings = ~losing | (winning[word] & plain[word]);
      const std::uint64_t fresh = roll_back(landings, next_word) & ~winning[word];
      next_word = landings;
      winning[word] |= fresh;
      added |= fresh;
      met |= fresh & first_stops[word];
    }
    if (met != 0 || added == 0) {
      return met != 0 ? rolls : unreachable;
    }
  }
}

}  // namespace zigzag::kernels::HWY_NAMESPACE

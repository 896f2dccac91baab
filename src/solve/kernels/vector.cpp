// The kernels on Highway, which compiles this file once for each instruction set.

// clang-format off
#include "simd/highway_targets.hpp"
#include "solve/kernels/flatten.hpp"
#include "solve/kernels/word_search.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/kernels/vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#if ZIGZAG_VECTOR_PASS
#if HWY_TARGET == HWY_AVX3
HWY_PUSH_ATTRIBUTES(HWY_TARGET_STR ",avx512vbmi,avx512vbmi2")
#else
HWY_BEFORE_NAMESPACE();
#endif
#include "simd/mask_bits-inl.hpp"
#include "solve/kernels/flatten-inl.hpp"
#if HWY_TARGET == HWY_AVX3
#include "solve/kernels/lane_search-inl.hpp"
#else
#include "solve/kernels/byte_search-inl.hpp"
#endif

namespace zigzag::kernels::HWY_NAMESPACE {

/// A bit for each of 64 entries of a table that is above the floor.
struct MarkAbove {
  std::uint64_t operator()(const std::int32_t* entries, int floor) const {
    const hn::ScalableTag<std::int32_t> tag;
    std::uint64_t marks = 0;
    for (std::size_t i = 0; i < word_bits; i += hn::MaxLanes(tag)) {
      marks |= simd::HWY_NAMESPACE::bits_of(tag, hn::LoadU(tag, entries + i) > hn::Set(tag, floor))
               << i;
    }
    return marks;
  }
};

/// For the usual die.
template <class Entry>
int search_small(const TrackOf<Entry>& track, int start) {
  const Front front = play_opening(track, start);
  if (const std::optional<int> rolls = settled_by(front, track.goal)) {
    return *rolls;
  }
  if (track.goal < 256) {
    return track.goal < 128 ? search_backward<128>(track, front)
                            : search_backward<256>(track, front);
  }
  return track.goal < 416 ? search_backward<416>(track, front) : search_backward<512>(track, front);
}

int search(const Track& track, int start) {
  return track.die == usual_die && is_small(track.goal) ? search_small(track, start)
                                                        : search_forward(track, start, MarkAbove{});
}

int solve_matrix(const Matrix& matrix) { return solve_matrix_with<Copier>(matrix, search); }

std::size_t solve_batch(const std::int32_t* values, std::size_t side, std::span<int> rolls) {
  return solve_batch_with<Copier>(values, side, rolls, search);
}

std::size_t solve_small_batch(const std::int16_t* values, std::size_t side, std::span<int> rolls) {
  return solve_batch_with<Copier>(values, side, rolls, search_small<std::int16_t>);
}

constexpr Kernels all{solve_matrix, solve_batch, solve_small_batch, search};

}  // namespace zigzag::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace zigzag::kernels {

const Kernels vector = ZIGZAG_VECTOR_NAMESPACE::all;
const Kernels avx512 = ZIGZAG_AVX512_NAMESPACE::all;

}  // namespace zigzag::kernels
#endif

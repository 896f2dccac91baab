// Highway compiles this file once for each instruction set.

#include <array>

// clang-format off
#include "simd/highway_targets.hpp"
#include "text/fast/block_scan.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "text/fast/scan_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#if ZIGZAG_VECTOR_PASS
HWY_BEFORE_NAMESPACE();

#include "simd/mask_bits-inl.hpp"

namespace zigzag::text::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using simd::HWY_NAMESPACE::bits_of;

inline BlockMasks classify(const char* block, char separator) {
  const hn::ScalableTag<std::int8_t> tag;
  BlockMasks masks;
  for (std::size_t i = 0; i < block_size; i += hn::Lanes(tag)) {
    const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::int8_t*>(block + i));
    const auto digits = hn::And(bytes > hn::Set(tag, '0' - 1), bytes < hn::Set(tag, '9' + 1));
    masks.minus |= bits_of(tag, bytes == hn::Set(tag, '-')) << i;
    masks.one |= bits_of(tag, bytes == hn::Set(tag, '1')) << i;
    masks.digit |= bits_of(tag, digits) << i;
    masks.separator |= bits_of(tag, bytes == hn::Set(tag, separator)) << i;
    masks.space |= bits_of(tag, bytes == hn::Set(tag, ' ')) << i;
  }
  // Left to itself, GCC copies each mask out of its mask register at every use.
  asm(""
      : "+r"(masks.minus), "+r"(masks.one), "+r"(masks.digit), "+r"(masks.separator),
        "+r"(masks.space));
  return masks;
}

ZIGZAG_FLATTEN BlockScan scan_text(std::string_view text, char separator, BlockScan scan) {
  return scan_blocks<classify>(text, separator, scan);
}

}  // namespace zigzag::text::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace zigzag::text {

BlockScan scan_vector(std::string_view text, char separator, BlockScan scan, bool is_avx512) {
  return is_avx512 ? ZIGZAG_AVX512_NAMESPACE::scan_text(text, separator, scan)
                   : ZIGZAG_VECTOR_NAMESPACE::scan_text(text, separator, scan);
}

}  // namespace zigzag::text
#endif

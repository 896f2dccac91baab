#include <array>
#include <cstring>

#include "text/fast/block_scan.hpp"

namespace zigzag::text {
namespace {

/// Compilers vectorise the comparisons; one multiplication then gathers eight of them.
template <class Test>
std::uint64_t mask_of(const char* block, Test test) {
  std::array<std::uint8_t, block_size> passed;
  for (std::size_t i = 0; i < block_size; ++i) {
    passed[i] = test(block[i]) ? 1 : 0;
  }
  std::uint64_t mask = 0;
  for (std::size_t i = 0; i < block_size; i += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &passed[i], sizeof eight);
    mask |= (eight * 0x0102'0408'1020'4080) >> 56 << i;
  }
  return mask;
}

BlockMasks classify(const char* block, char separator) {
  const auto equal = [&](char wanted) {
    return mask_of(block, [=](char byte) { return byte == wanted; });
  };
  const auto is_digit = [](char byte) { return static_cast<std::uint8_t>(byte - '0') < 10; };
  return {equal('-'), equal('1'), mask_of(block, is_digit), equal(separator), equal(' ')};
}

}  // namespace

BlockScan scan_portable(std::string_view text, char separator, BlockScan scan) {
  return scan_blocks<classify>(text, separator, scan);
}

}  // namespace zigzag::text

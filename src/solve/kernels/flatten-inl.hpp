// The Copier of flatten.hpp on Highway's vectors. Included by vector.cpp for each instruction set.

namespace zigzag::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// As unsigned, a valid value is not 0, and that value plus 1 is at most the goal plus 1.
template <class Entry, std::size_t MaxLanes>
class Copier {
  using Unsigned = std::make_unsigned_t<Entry>;
  // Rows are not aligned, so a store of 64 bytes would nearly always span two cache lines.
  using Tag = hn::CappedTag<Unsigned, std::min(MaxLanes, 32 / sizeof(Entry))>;
  using SignedTag = hn::RebindToSigned<Tag>;

 public:
  static constexpr std::size_t lanes = hn::MaxLanes(Tag{});

  explicit Copier(int goal)
      : limit_(hn::Set(Tag{}, static_cast<Unsigned>(goal + 1))), least_(one()), greatest_(limit_) {}

  template <bool Reversed>
  void copy(const Entry* values, Entry* cells) {
    const auto loaded = hn::LoadU(SignedTag{}, values);
    least_ = hn::Min(least_, hn::BitCast(Tag{}, loaded));
    greatest_ = hn::Max(greatest_, hn::BitCast(Tag{}, loaded) + one());
    hn::StoreU(Reversed ? reversed(loaded) : loaded, SignedTag{}, cells);
  }

  [[nodiscard]] bool all_valid() const {
    return hn::AllTrue(Tag{}, hn::And(least_ == one(), greatest_ == limit_));
  }

 private:
  static HWY_INLINE hn::Vec<SignedTag> reversed(hn::Vec<SignedTag> values) {
    if constexpr (sizeof(Entry) == 2 && lanes == 16) {  // Highway 1.0 takes twice the steps.
      alignas(16) static constexpr std::array<std::uint8_t, 16> order{14, 15, 12, 13, 10, 11, 8, 9,
                                                                      6,  7,  4,  5,  2,  3,  0, 1};
      const hn::Repartition<std::uint8_t, Tag> bytes;
      return hn::SwapAdjacentBlocks(hn::BitCast(
          SignedTag{}, hn::TableLookupBytes(values, hn::LoadDup128(bytes, order.data()))));
    } else {
      return hn::Reverse(SignedTag{}, values);
    }
  }

  static HWY_INLINE hn::Vec<Tag> one() { return hn::Set(Tag{}, 1); }

  hn::Vec<Tag> limit_;
  hn::Vec<Tag> least_;
  hn::Vec<Tag> greatest_;
};

}  // namespace zigzag::kernels::HWY_NAMESPACE

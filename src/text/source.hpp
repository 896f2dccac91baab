#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/input_error.hpp"

namespace zigzag::text {

/// The limit for a file that is held whole, such as a solution.
inline constexpr std::uintmax_t max_whole_bytes = 10'000'000;

/// Where a reader's bytes come from.
class Source {
 public:
  virtual ~Source() = default;

  /// Waits for at least one byte and returns how many it stored, or 0 at the end.
  virtual std::size_t read(std::span<char> buffer) = 0;

  /// Whether read() would return at once. It bears on the reader's speed, and never on a result.
  [[nodiscard]] virtual bool ready() { return true; }

  /// Hears of something in the text that is passed over, though it may have been meant.
  virtual void note(const InputError& remark) = 0;

  /// Hears what a list of shortcuts came to, as in "read 8 ladders and 8 snakes".
  virtual void tell(std::string_view summary) = 0;

  /// Whether a person is typing it, and expects each answer at once.
  [[nodiscard]] virtual bool is_typed() const { return false; }
};

/// Text in memory, which must outlive this.
class TextSource final : public Source {
 public:
  explicit TextSource(std::string_view text) : rest_(text) {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = rest_.copy(buffer.data(), buffer.size());
    rest_.remove_prefix(count);
    return count;
  }

  void note(const InputError& remark) override { notes.push_back(remark); }
  void tell(std::string_view told) override { summary = told; }

  std::vector<InputError> notes;
  std::string summary;

 private:
  std::string_view rest_;
};

}  // namespace zigzag::text

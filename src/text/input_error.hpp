#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <stdexcept>
#include <string>

#include "wording/mention.hpp"

namespace zigzag::text {

/// A place in the text, counted from 1. Columns count characters, not bytes.
struct Place {
  std::int64_t line = 1;
  std::int64_t column = 1;

  friend bool operator==(const Place&, const Place&) = default;
};

/// Text that is no board. `what()` says what is wrong and what would be right.
class InputError : public std::runtime_error {
 public:
  InputError(Place place, const std::string& message)
      : std::runtime_error(message), place_(place) {}

  template <class First, class... Rest>
  InputError(Place place, fmt::format_string<First, Rest...> format, First&& first, Rest&&... rest)
      : InputError(place,
                   fmt::format(format, std::forward<First>(first), std::forward<Rest>(rest)...)) {}

  [[nodiscard]] Place place() const noexcept { return place_; }

  /// "line 2, column 5: ...", where there is no file to name.
  [[nodiscard]] std::string with_place() const {
    return fmt::format("line {}, column {}: {}", place_.line, place_.column, what());
  }

 private:
  Place place_;
};

/// Runs one of `board`'s checks or factories, and gives any refusal a place.
template <class Check>
auto checked_at(Place place, Check check) try {
  return check();
} catch (const std::logic_error& refusal) {
  throw InputError(place, wording::message_of(refusal));
}

}  // namespace zigzag::text

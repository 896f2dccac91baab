#pragma once

#include <optional>

#include "text/lists/header.hpp"
#include "text/lists/pairing.hpp"
#include "text/lists/scope.hpp"

namespace zigzag::text::lists {

/// What the words above say of how to read the numbers below: a table's header, or a doubt.
class Preamble {
 public:
  /// For a line with no number.
  void read_words(const Line& line);

  /// For a line or bracket with numbers. Returns its header, if that names the two ends.
  [[nodiscard]] const Header* start(const Group& group);

  /// Whether it is a row under a header that names the two ends.
  [[nodiscard]] bool is_row_of_ends(const Group& group) const;

  /// Whether the line is a row under any other header.
  [[nodiscard]] bool is_in_other_table() const { return is_in_other_table_; }

  /// Refuses a pair that those words put in doubt. An arrow leaves none.
  void check(const Term& pair, const Scope& scope) const;

 private:
  void take_bracketed_header(const Group& group);
  void doubt_order(Place place);

  std::optional<Header> header_;
  std::optional<Place> spaced_header_;  ///< Such as `Name Score`.
  std::optional<InputError> doubt_;
  bool is_in_other_table_ = false;
};

}  // namespace zigzag::text::lists

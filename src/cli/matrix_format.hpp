#pragma once

#include "options/field.hpp"
#include "text/writer.hpp"

namespace zigzag::cli {

using MatrixWriter = std::string (*)(const Matrix&);

/// A choice of the ways in which a test is written.
[[nodiscard]] inline options::Field matrix_format_field(options::Option option,
                                                        MatrixWriter& write) {
  return options::choice(
      std::move(option), {{"json", "One line"}, {"grid", "n, then n rows"}},
      [&write](std::size_t index) { write = index == 0 ? text::write_matrix : text::write_grid; });
}

}  // namespace zigzag::cli

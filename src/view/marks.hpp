#pragma once

// A class's results. Each mark is JSON, since it comes from another process.

#include <span>
#include <string>

#include "view/verdict.hpp"

namespace zigzag::view {

/// The result's own keys, with `file` and `score`.
[[nodiscard]] Json mark_of(const std::string& file, const JudgeResult& result);

/// For a file that could not be judged.
[[nodiscard]] Json mark_of(const std::string& file, const std::string& error);

[[nodiscard]] std::string marks_table(std::span<const Json> marks);
[[nodiscard]] std::string marks_csv(std::span<const Json> marks);

}  // namespace zigzag::view

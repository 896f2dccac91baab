#pragma once

// What the messages of compilers and runtimes mean.

#include <string>
#include <string_view>

#include "judge/outcome.hpp"

namespace zigzag::judge {

/// The outcome for an error, with the line that its trace gives for `file`, and any advice.
[[nodiscard]] Outcome outcome_of_error(Verdict verdict, std::string error, std::string trace,
                                       std::string_view file);

/// Whether the site has something that is missing here, so that the solution may well be right.
[[nodiscard]] bool lacks_supplies(const Outcome& outcome);

[[nodiscard]] bool is_out_of_range(const Outcome& outcome);

/// Whether it ran out of time, memory or stack.
[[nodiscard]] bool is_endless(const Outcome& outcome);

}  // namespace zigzag::judge

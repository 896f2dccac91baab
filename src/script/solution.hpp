#pragma once

#include <functional>
#include <memory>

#include "judge/outcome.hpp"
#include "text/json.hpp"

namespace zigzag::script {

using text::Json;

/// Puts a question to the page's script, or to Python, in the middle of a call.
using Ask = std::function<Json(const Json& question)>;

/// A solution that the script loads afresh for each run, and then runs on each board. Its prints
/// are kept for the last board, or for every one. The questions and answers are Run and Outcome in
/// web/src/engine/calls.ts. `ask` must outlive it.
[[nodiscard]] std::unique_ptr<judge::Solution> solution(const Ask& ask, judge::Limits limits,
                                                        bool keeps_all_prints);

}  // namespace zigzag::script

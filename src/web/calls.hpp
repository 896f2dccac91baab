#pragma once

// What the page asks of the C++. web/src/engine/calls.ts has the shape of each request and reply.

#include <functional>
#include <string>

#include "tasks/judge.hpp"

namespace zigzag::web {

using text::Json;

/// Puts a question to the page's script in the middle of a call, and returns its answer.
using Ask = std::function<Json(const Json& question)>;

/// The reply, or the refusal and its place.
[[nodiscard]] Json call(const std::string& name, const Json& request, const Ask& ask);

/// A solution that the script loads afresh for each run, and then runs on each board. Its
/// prints are kept for the last board, or for every one.
[[nodiscard]] std::unique_ptr<judge::Solution> page_solution(const Ask& ask, judge::Limits limits,
                                                             bool keeps_all_prints);

}  // namespace zigzag::web

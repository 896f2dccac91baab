#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace zigzag::runner {

/// Does each job in a process of its own, as many at a time as there are cores, and returns their
/// results in order. A job whose process dies gives "". `on_done` hears how many have ended.
[[nodiscard]] std::vector<std::string> in_workers(
    std::size_t jobs, const std::function<std::string(std::size_t)>& job,
    const std::function<void(std::size_t)>& on_done);

}  // namespace zigzag::runner

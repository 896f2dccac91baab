#pragma once

#include "judge/suite.hpp"
#include "tasks/task.hpp"

namespace zigzag::tasks {

struct GenerateRequest {
  std::optional<int> size{};
  std::optional<double> density{};
  std::optional<std::int64_t> count{};
  Seed seed{};
  bool suite = false;

  [[nodiscard]] Fields fields();
};

/// Hands over each case as it is made, with how many there will be.
void run(const GenerateRequest& request, Observer& observer,
         const std::function<void(const judge::Case&, std::int64_t count)>& take);

}  // namespace zigzag::tasks

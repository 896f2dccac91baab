#pragma once

#include <span>
#include <string_view>

#include "judge/model.hpp"

namespace zigzag::judge {

struct Mistake {
  std::string_view id;
  std::string_view lesson;    ///< What the solution does, and the rule.
  std::vector<Model> models;  ///< One for each usual way to write it.
};

/// The mistakes that have models.
[[nodiscard]] std::span<const Mistake> modelled_mistakes();

/// It has no model: it is found by running a board alone.
[[nodiscard]] const Mistake& state_kept();

}  // namespace zigzag::judge

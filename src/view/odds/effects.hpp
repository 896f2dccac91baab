#pragma once

#include "odds/effects.hpp"
#include "view/sections.hpp"

namespace zigzag::view {

/// The shortcuts that matter most to a token whose turns have this mean, if they have one.
[[nodiscard]] Section effects_section(std::vector<odds::Effect> effects,
                                      std::optional<double> mean);

/// Adds to the notes if there is a null.
[[nodiscard]] Json effects_json(const std::vector<odds::Effect>& effects,
                                std::vector<std::string>& notes);

}  // namespace zigzag::view

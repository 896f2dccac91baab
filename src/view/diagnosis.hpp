#pragma once

#include "judge/investigation.hpp"
#include "view/sections.hpp"

namespace zigzag::view {

/// Adds where the fault lies and what the solution believes; or else the clues.
void add_diagnosis(const judge::Finding& finding, Sections& sections);

/// The keys `parts`, `mistakes` and `clues`.
[[nodiscard]] Json to_json(const judge::Diagnosis& diagnosis);

}  // namespace zigzag::view

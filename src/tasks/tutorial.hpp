#pragma once

#include <string_view>

#include "view/sections.hpp"

namespace zigzag::tasks {

/// What docs/tutorial.md has under one of its headings, such as "The problem".
[[nodiscard]] view::Sections tutorial(std::string_view heading);

}  // namespace zigzag::tasks

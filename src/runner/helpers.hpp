#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "runner/languages.hpp"

namespace zigzag::runner {

/// The files that a solution may import: those of its language, in or under its folder, whose names
/// stand in its text or in one another's. Each has its path from that folder, and its text.
[[nodiscard]] std::map<std::filesystem::path, std::string> helpers_of(
    const std::filesystem::path& solution, const std::string& text, const Language& language);

}  // namespace zigzag::runner

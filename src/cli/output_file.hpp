#pragma once

#include <filesystem>

#include "cli/command.hpp"

namespace zigzag::cli {

/// Replaces the file whole, or throws and leaves it as it was.
void write_file(const std::filesystem::path& path, std::string_view content);

/// The name of an SVG file to write. Refuses one that promises another format.
[[nodiscard]] options::Field picture_field(options::Option option, std::string& name);

/// To standard output for "-". Refuses to write over the call's input.
void write_picture(const std::string& name, std::string_view svg, Call& call);

}  // namespace zigzag::cli

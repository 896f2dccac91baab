#pragma once

#include "cli/command.hpp"

namespace zigzag::cli {

/// Sets the command's fields and the call's operands. False if help is wanted instead. Throws
/// OptionError.
[[nodiscard]] bool parse_flags(const Command& command, std::span<const std::string> arguments,
                               Call& call);

}  // namespace zigzag::cli

#pragma once

#include "cli/command.hpp"

namespace zigzag::cli {

inline constexpr const char* exit_statuses =
    "0 done, 1 solution rejected or design target not met,\n2 bad input or usage, 3 the "
    "environment failed.";

[[nodiscard]] std::string overview(Call& call);
[[nodiscard]] std::string help(const Command& command);

/// The forms of the command line, and what their words stand for.
[[nodiscard]] std::string usage(const Command& command);

/// The option as it is typed: "--mean-rounds 20", or "--no-chain" for a value of "false".
[[nodiscard]] std::string as_flag(std::string_view key, std::string_view value = "");

/// Each way to write it, such as "-o" and "--output".
[[nodiscard]] std::vector<std::string> flags_of(const options::Option& option);

}  // namespace zigzag::cli

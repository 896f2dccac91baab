#pragma once

// Linux and macOS each have a file of their own.

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace zigzag::runner {

/// The files and folders that a confined program has, besides the system's programs and libraries.
/// It has no network and no other process. A path that is not there is passed over.
struct Access {
  std::vector<std::filesystem::path> readable{};
  std::vector<std::filesystem::path> writable{};
};

/// The default confines nothing.
struct Confinement {
  std::vector<std::string> leading_arguments{};
  /// Called between fork and exec, so it allocates nothing. On failure it sets errno.
  std::function<bool()> enter = [] { return true; };
};

/// Why this system cannot confine a program, and the cure; or nothing if it can.
[[nodiscard]] std::optional<std::string> obstacle_to_confinement();

/// For one program. Throws std::system_error.
[[nodiscard]] Confinement confinement_to(const Access& access);

}  // namespace zigzag::runner

#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace zigzag::runner {

/// The texts of the two files that make up a runnable solution.
struct Sources {
  std::string solution;
  std::string driver;
};

/// How to run a file that was written for the site.
///
/// A driver reads `boards.txt`, where each line is n and then the n² values. To descriptor 3 it
/// writes `ready` once the solution has loaded, or else `no-entry`; then a line for each board with
/// what the solution returned. In place of any of these lines it may report an error: `!`, or `?`
/// if it is one of syntax, then the message and the lines of the trace, with byte 31 between them.
struct Language {
  struct File {
    std::string_view name;
    std::string_view text;
  };

  std::string_view name;
  std::vector<std::string_view> extensions;
  std::string_view solution_file;
  File driver;
  std::vector<File> other_files{};
  std::string_view entry = "snakesAndLadders";  ///< The site's name for the function.
  std::string_view starter;
  std::string_view comment = "//";
  /// Adds what the site supplies without moving any line of the solution.
  void (*adapt)(Sources&) = [](Sources&) {};
  // Commands, run in the folder of the files. MEGABYTES stands for the memory limit.
  std::vector<std::string> build{};
  std::vector<std::string> run;
  std::vector<std::string> environment{};
  std::string_view install;  ///< How to get the toolchain.
  // Regular expressions, for lines of what the compiler or a crash prints.
  std::string_view error;           ///< The first of an error, with its message as a group.
  std::string_view noise = "(?!)";  ///< Those that are not about the solution.
  std::string_view out_of_memory;
};

[[nodiscard]] std::span<const Language> languages();

/// By the name's extension, or null.
[[nodiscard]] const Language* find_language(const std::filesystem::path& name);

/// Throws std::invalid_argument for an unknown extension.
[[nodiscard]] const Language& language_of(const std::filesystem::path& name);

}  // namespace zigzag::runner

#include "cli/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>

namespace zigzag::cli {
namespace {

namespace fs = std::filesystem;

void write_through(const fs::path& path, int flags, std::string_view content) {
  const int descriptor = open(path.string().c_str(), O_WRONLY | O_CREAT | flags, 0666);
  std::FILE* const file = descriptor < 0 ? nullptr : fdopen(descriptor, "w");
  if (file == nullptr) {
    throw std::system_error(errno, std::generic_category());
  }
  const bool is_written = std::fwrite(content.data(), 1, content.size(), file) == content.size();
  if (std::fclose(file) != 0 || !is_written) {
    throw std::system_error(errno, std::generic_category());
  }
}

/// Writes beside the file and renames, which happens whole or not at all.
void replace(const fs::path& path, std::string_view content) {
  const fs::path draft = path.parent_path() / fmt::format(".zigzag-{}.tmp", getpid());
  try {
    write_through(draft, O_EXCL, content);
    if (fs::exists(path)) {
      fs::permissions(draft, fs::status(path).permissions());
    }
    fs::rename(draft, path);
  } catch (const std::system_error&) {
    unlink(draft.string().c_str());
    throw;
  }
}

}  // namespace

void write_file(const fs::path& path, std::string_view content) try {
  if (fs::exists(path) &&
      (!fs::is_regular_file(path) || access(path.string().c_str(), W_OK) != 0)) {
    // A device or a pipe takes the bytes, and a folder or a read-only file refuses them.
    write_through(path, O_TRUNC, content);
  } else {
    replace(fs::weakly_canonical(path), content);
  }
} catch (const std::system_error& error) {
  const std::error_code code = error.code();
  const std::string message = path.string() + ": cannot write it: " + code.message();
  if (code == std::errc::no_such_file_or_directory || code == std::errc::is_a_directory ||
      code == std::errc::not_a_directory) {
    throw std::invalid_argument(message);
  }
  throw std::runtime_error(message);
}

options::Field picture_field(options::Option option, std::string& name) {
  option.placeholder = "FILE";
  return {option, [&name](std::string_view text) {
            const auto ends_with = [text](const char* ending) { return text.ends_with(ending); };
            if (text.empty() ||
                std::ranges::any_of(std::array{".png", ".jpg", ".jpeg", ".pdf"}, ends_with)) {
              throw options::OptionError(
                  "the picture is SVG, so name it FILE.svg; a browser can print that or save it as "
                  "PDF");
            }
            name = text;
          }};
}

void write_picture(const std::string& name, std::string_view svg, Call& call) {
  if (name == "-") {
    call.console.print(svg);
    return;
  }
  std::error_code missing;
  if (fs::is_regular_file(name, missing) &&
      fs::equivalent(name, call.input() == "-" ? "/dev/stdin" : call.input(), missing)) {
    throw std::invalid_argument(name + " is the board itself; give the picture another name");
  }
  write_file(name, svg);
}

}  // namespace zigzag::cli

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/select.h>
#include <unistd.h>

#include "runner/sandbox/confinement.hpp"

namespace zigzag::embedded {
extern const std::string_view macos_sb;
}

namespace zigzag::runner {
namespace {

constexpr const char* sandbox_exec = "/usr/bin/sandbox-exec";

bool enter() {
  for (int descriptor = 4; descriptor < FD_SETSIZE; ++descriptor) {
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  }
  return true;
}

}  // namespace

std::optional<std::string> obstacle_to_confinement() {
  if (access(sandbox_exec, X_OK) == 0) {
    return std::nullopt;
  }
  return fmt::format("it has no {}. Use a Linux machine or container", sandbox_exec);
}

// Each path is a parameter, so that nothing in its name needs escaping.
Confinement confinement_to(const Access& access) {
  std::vector<std::string> arguments{sandbox_exec};
  std::string profile(embedded::macos_sb);
  const auto allow = [&](const std::vector<std::filesystem::path>& paths, const char* operations) {
    for (const std::filesystem::path& path : paths) {
      std::error_code missing;
      const std::string real = std::filesystem::canonical(path, missing);
      if (!missing) {
        const std::string name = fmt::format("PATH{}", arguments.size());
        arguments.insert(arguments.end(), {"-D", name + '=' + real});
        profile += fmt::format("(allow {} (subpath (param \"{}\")))\n", operations, name);
      }
    }
  };
  allow(access.readable, "file-read* file-map-executable");
  allow(access.writable, "file-read* file-map-executable file-write*");
  arguments.insert(arguments.end(), {"-p", profile});
  return {arguments, enter};
}

}  // namespace zigzag::runner

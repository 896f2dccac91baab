#include "runner/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>

#include "runner/process/descriptor.hpp"

namespace zigzag::runner {
namespace {

std::optional<std::filesystem::path> cache_root() {
  for (const auto& [variable, rest] :
       {std::pair("XDG_CACHE_HOME", "zigzag"), {"HOME", ".cache/zigzag"}}) {
    if (const char* const value = std::getenv(variable); value != nullptr && *value == '/') {
      return std::filesystem::path(value) / rest;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::filesystem::path> cached_folder(
    const std::string& name, const std::string& stamp,
    const std::function<bool(const std::filesystem::path&)>& fill) try {
  const std::optional<std::filesystem::path> root = cache_root();
  if (!root) {
    return std::nullopt;
  }
  std::filesystem::create_directories(*root);
  std::filesystem::path folder = *root / name;
  const std::filesystem::path stamp_file = *root / (name + ".stamp");
  const Descriptor lock(open(stamp_file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (flock(lock.number(), LOCK_EX) != 0) {
    return std::nullopt;
  }
  std::string last_stamp;
  std::getline(std::ifstream(stamp_file), last_stamp, '\0');
  if (last_stamp != stamp || !std::filesystem::exists(folder)) {
    std::filesystem::resize_file(stamp_file, 0);
    std::filesystem::remove_all(folder);
    std::filesystem::create_directory(folder);
    if (!fill(folder)) {
      return std::nullopt;
    }
    std::ofstream(stamp_file) << stamp;
  }
  return folder;
} catch (const std::system_error&) {
  return std::nullopt;
}

}  // namespace zigzag::runner

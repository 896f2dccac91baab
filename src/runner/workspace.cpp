#include "runner/workspace.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>

namespace zigzag::runner {

Workspace::Workspace() {
  std::string name =
      std::filesystem::absolute(std::filesystem::temp_directory_path()) / "zigzag-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder");
  }
  folder_ = std::filesystem::canonical(name);
}

Workspace::~Workspace() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Workspace::write(std::string_view name, std::string_view content) const {
  std::filesystem::create_directories((folder_ / name).parent_path());
  std::ofstream file(folder_ / name, std::ios::binary);
  file << content;
  file.close();
  if (!file) {
    throw std::system_error(errno, std::generic_category(), "cannot write a temporary file");
  }
}

}  // namespace zigzag::runner

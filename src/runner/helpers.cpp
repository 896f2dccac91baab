#include "runner/helpers.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <set>
#include <sstream>

namespace zigzag::runner {
namespace {

namespace fs = std::filesystem;

void add_words(std::string text, std::set<std::string>& words) {
  std::ranges::replace_if(
      text,
      [](unsigned char byte) {
        return std::isalnum(byte) == 0 && byte != '_' && byte != '-' && byte < 128;
      },
      ' ');
  std::istringstream stream(text);
  words.insert(std::istream_iterator<std::string>(stream), {});
}

}  // namespace

std::map<fs::path, std::string> helpers_of(const fs::path& solution, const std::string& text,
                                           const Language& language) {
  const fs::path folder = fs::absolute(solution).parent_path();
  // These stand for the folder that they are in.
  std::set<std::string> words{"__init__", "index", "mod"};
  add_words(text, words);
  std::map<fs::path, std::string> helpers;
  for (std::size_t known = 0; known < words.size();) {
    known = words.size();
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         entry != end; entry.increment(error)) {
      const fs::path name = entry->path().lexically_relative(folder);
      if (!words.contains(name.stem())) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file(error) && name != solution.filename() &&
                 !helpers.contains(name) &&
                 std::ranges::count(language.extensions, name.extension().string()) > 0) {
        std::getline(std::ifstream(entry->path()), helpers[name], '\0');
        add_words(helpers[name], words);
      }
    }
  }
  return helpers;
}

}  // namespace zigzag::runner

#include "cli/submissions.hpp"

#include <fstream>
#include <set>

#include "runner/helpers.hpp"
#include "wording/words.hpp"

namespace zigzag::cli {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> visible_files_under(const fs::path& folder) {
  std::set<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name.starts_with("__") || name == "node_modules") {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      files.insert(entry->path());
    }
  }
  return files;
}

/// A helper is a file that another one names, and that lacks the site's function.
std::set<fs::path> helpers_among(const std::set<fs::path>& files) {
  std::set<fs::path> helpers;
  for (const fs::path& file : files) {
    if (const runner::Language* const language = runner::find_language(file)) {
      std::string text;
      std::getline(std::ifstream(file), text, '\0');
      for (const auto& [name, helper] : runner::helpers_of(file, text, *language)) {
        if (helper.find(language->entry) == std::string::npos) {
          helpers.insert(file.parent_path() / name);
        }
      }
    }
  }
  return helpers;
}

}  // namespace

std::vector<std::string> submissions_in(const std::vector<std::string>& operands,
                                        Console& console) {
  std::vector<std::string> solutions;
  std::vector<std::string> others;
  for (const std::string& operand : operands) {
    if (!fs::is_directory(operand)) {
      solutions.push_back(operand);
      continue;
    }
    const std::size_t before = solutions.size();
    const std::set<fs::path> files = visible_files_under(operand);
    const std::set<fs::path> helpers = helpers_among(files);
    for (const fs::path& file : files) {
      const bool is_solution = runner::find_language(file) != nullptr && !helpers.contains(file);
      (is_solution ? solutions : others).push_back(file.lexically_normal());
    }
    if (solutions.size() == before) {
      throw std::invalid_argument(operand + " holds no solution in a language that the judge runs");
    }
  }
  if (!others.empty()) {
    console.note("passed over as helpers, or as in no language that the judge runs: " +
                 view::printable(wording::listed(others, "and")));
  }
  return solutions;
}

}  // namespace zigzag::cli

#include "tasks/tutorial.hpp"

#include <sstream>

namespace zigzag::embedded {
extern const std::string_view tutorial_md;
}

namespace zigzag::tasks {

namespace {

view::Sections under(std::string_view heading) {
  const std::string_view page = embedded::tutorial_md;
  const std::size_t start = page.find("\n\n", page.find("# " + std::string(heading) + '\n'));
  std::istringstream lines(std::string(page.substr(start, page.find("\n#", start) - start)));
  view::Sections sections;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      const bool is_board = line == "```json";
      view::Section& block = sections.emplace_back();
      while (std::getline(lines, line) && line != "```") {
        block.verbatim += "  " + line + '\n';
      }
      block.board = is_board ? block.verbatim : "";
    } else if (!line.empty()) {
      std::string& words = sections.emplace_back().paragraphs.emplace_back(line);
      while (std::getline(lines, line) && !line.empty()) {
        words += ' ' + line;
      }
    }
  }
  return sections;
}

}  // namespace

view::Sections statement() { return under("The problem"); }

std::vector<view::Sections> hints() { return {under("Hint 1"), under("Hint 2"), under("Hint 3")}; }

}  // namespace zigzag::tasks

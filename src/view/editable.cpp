#include "view/editable.hpp"

#include <fmt/ranges.h>

#include <vector>

#include "board/limits.hpp"
#include "text/json.hpp"
#include "text/writer.hpp"

namespace zigzag::view {
namespace {

bool has_words(const text::Sheet& sheet) { return !sheet.title.empty() || !sheet.labels.empty(); }

}  // namespace

std::string editable_text(const text::Sheet& sheet) {
  std::vector<std::string> lines;
  if (sheet.columns > max_problem_side || sheet.columns * sheet.columns != sheet.board.cells() ||
      sheet.board.rules() != Rules{} || has_words(sheet)) {
    const auto file = text::Json::parse(text::write_board_file(sheet));
    for (const auto& entry : file.items()) {
      lines.push_back(fmt::format("\"{}\": {}", entry.key(), text::write_json(entry.value())));
    }
    return fmt::format("{{{}}}", fmt::join(lines, ",\n "));
  }
  const std::size_t width = sheet.board.cells() < 100 ? 2 : 3;
  for (const std::vector<int>& row : text::problem_matrix(sheet)) {
    lines.push_back(fmt::format("[{:{}}]", fmt::join(row, ","), width));
  }
  return fmt::format("[{}]", fmt::join(lines, ",\n "));
}

std::optional<std::string> editable_pairs(const text::Sheet& sheet) {
  std::vector<std::string> ladders;
  std::vector<std::string> snakes;
  for (const auto [from, to] : sheet.board.shortcuts()) {
    (to > from ? ladders : snakes).push_back(fmt::format("{}-{}", from, to));
  }
  const auto line = [](std::string_view name, const std::vector<std::string>& pairs) {
    return pairs.empty() ? "" : fmt::format("\n{}: {}", name, fmt::join(pairs, ", "));
  };
  const std::string text = line("Ladders", ladders) + line("Snakes", snakes);
  return text.empty() || has_words(sheet) ? std::nullopt : std::optional(text.substr(1));
}

}  // namespace zigzag::view

#include "tasks/captions.hpp"

#include "text/json.hpp"
#include "wording/mention.hpp"
#include "wording/words.hpp"

namespace zigzag::tasks {
namespace {

/// Refuses what a board file could not hold.
std::string parse_text(std::string_view text) {
  const std::string json = text::write_json(text);
  if (text::Json::parse(json).get<std::string>() != text) {
    throw OptionError("the text is not UTF-8; set the terminal or the script to that");
  }
  if (json.size() > text::max_text_bytes) {
    throw OptionError("the text is past the limit of 100,000 bytes");
  }
  return std::string(text);
}

}  // namespace

Fields Captions::fields() {
  const auto add_label = [this](std::string_view value) {
    const std::size_t equals = value.find('=');
    if (equals == std::string_view::npos) {
      throw OptionError("write CELL=TEXT, as in 12=Sing, not " + wording::in_quotes(value));
    }
    const Cell cell = options::parse_integer(value.substr(0, equals));
    if (!labels.emplace(cell, parse_text(value.substr(equals + 1))).second) {
      throw OptionError(fmt::format("cell {} has two labels; keep one", cell));
    }
  };
  return {
      {{"title", "The words above the board", "T", "Title"},
       [this](std::string_view value) { title = parse_text(value); }},
      {{"label", "Words on a cell; give it once for each cell", "CELL=TEXT", "Words on that cell"},
       add_label}};
}

void Captions::check(Cell cells) const {
  for (const auto& [cell, label] : labels) {
    if (cell < 1 || cell > cells) {
      throw OptionError(fmt::format("{}: there is no cell {}; the cells are 1 to {}",
                                    wording::mention("label"), cell, cells));
    }
  }
}

void Captions::apply(text::Sheet& sheet) const {
  check(sheet.board.cells());
  sheet.title = title.value_or(sheet.title);
  for (const auto& [cell, label] : labels) {
    sheet.labels[cell] = label;
  }
  std::erase_if(sheet.labels, [](const auto& label) { return label.second.empty(); });
}

}  // namespace zigzag::tasks

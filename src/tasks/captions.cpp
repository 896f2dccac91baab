#include "tasks/captions.hpp"

#include "text/json.hpp"
#include "view/draw/labels.hpp"
#include "wording/mention.hpp"
#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::tasks {
namespace {

/// Refuses what a board file could not hold.
std::string parse_text(std::string_view text) {
  const std::string json = text::write_json(text);
  if (text::Json::parse(json).get<std::string>() != text) {
    throw OptionError("the text is not UTF-8; save the file, or set the terminal, as that");
  }
  if (json.size() > text::max_text_bytes) {
    throw OptionError("the text is past the limit of 100,000 bytes");
  }
  return std::string(text);
}

/// Each line that is not blank, without the spaces around it.
std::vector<std::string> parse_list(std::string_view list) {
  constexpr std::string_view blanks = " \t\r\n";
  list = wording::without_byte_order_mark(list);
  if (list.find('\0') != std::string_view::npos) {
    throw OptionError("this is UTF-16 or a program's own format; save the list as UTF-8 text");
  }
  std::vector<std::string> words;
  for (auto start = list.find_first_not_of(blanks); start != std::string_view::npos;
       start = list.find_first_not_of(blanks, start)) {
    const std::string_view line = list.substr(start, list.find_first_of("\r\n", start) - start);
    words.push_back(parse_text(line.substr(0, line.find_last_not_of(blanks) + 1)));
    start += line.size();
  }
  if (words.empty()) {
    throw OptionError("the list is empty; give a word or phrase on each line");
  }
  return words;
}

/// Nothing if the line is not one field of a CSV.
std::optional<std::string> csv_field_of(std::string_view line) {
  if (line.size() < 2 || !line.starts_with('"') || !line.ends_with('"')) {
    return line.find('"') == std::string_view::npos ? std::optional<std::string>(line)
                                                    : std::nullopt;
  }
  const std::string inside(line.substr(1, line.size() - 2));
  if (wording::replaced(inside, "\"\"", "").find('"') != std::string::npos) {
    return std::nullopt;
  }
  return wording::replaced(inside, "\"\"", "\"");
}

void spread(const std::vector<std::string>& words, text::Sheet& sheet) {
  const std::vector<Cell> cells = view::cells_for_words(sheet, words.size());
  if (cells.size() < words.size()) {
    throw OptionError(fmt::format(
        "{}: the list has {}, but this board has room for {}; remove some, or use a larger board",
        wording::mention("words"), wording::count_of(std::ssize(words), "word"), cells.size()));
  }
  for (std::size_t index = 0; index < words.size(); ++index) {
    sheet.labels[cells[index]] = words[index];
  }
}

}  // namespace

std::string word_list_of(std::string_view file) {
  std::string list;
  for (const std::string& line : parse_list(file)) {
    const std::optional<std::string> field = csv_field_of(line);
    if (!field) {
      return std::string(file);
    }
    list += *field + '\n';
  }
  return list;
}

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
       add_label},
      {{"words", "A word or phrase a line, to spread over the plain cells", "FILE", "Words"},
       [this](std::string_view list) { words = parse_list(list); }}};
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
  if (!words.empty()) {
    spread(words, sheet);
  }
}

}  // namespace zigzag::tasks

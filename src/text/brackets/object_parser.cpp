#include "text/brackets/object_parser.hpp"

#include <algorithm>
#include <set>

#include "board/limits.hpp"
#include "text/brackets/board_start.hpp"
#include "text/brackets/json_values.hpp"
#include "text/brackets/matrix_parser.hpp"
#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::text {
namespace {

using json::Key;
using options::RuleOverrides;

std::string read_rule_value(Lexer& lexer, const options::Option& option) {
  if (option.kind == options::Kind::choice) {
    return json::read_text(lexer, option.key);
  }
  return option.kind == options::Kind::toggle
             ? fmt::to_string(json::read_switch(lexer, option.key))
             : fmt::to_string(json::read_integer(lexer, option.key));
}

/// A key without its case and underscores, so that `rollAgain` is `roll_again`.
std::string letters_of(std::string key) {
  std::erase(key, '_');
  return wording::in_lower_case(key);
}

const options::Rule* rule_called(const std::string& letters) {
  static const auto by_letters = [] {
    std::map<std::string, const options::Rule*> all;
    for (const options::Rule& rule : options::rule_table()) {
      all[letters_of(rule.option.key)] = &rule;
    }
    return all;
  }();
  const auto found = by_letters.find(letters);
  return found == by_letters.end() ? nullptr : found->second;
}

/// The rules of one object, wherever in it they stand.
class RulesDraft {
 public:
  /// False, without moving on, if the key is no rule's.
  bool read_rule(Lexer& lexer, const Key& key) {
    const options::Rule* const rule = rule_called(letters_of(key.name));
    if (rule == nullptr) {
      return false;
    }
    const Place place = lexer.peek().place;
    const Rules before = rules_;
    try {
      rule->set(rules_, parse_value(rule->option, read_rule_value(lexer, rule->option)));
    } catch (const options::OptionError& error) {
      throw InputError(place, key.name + ": " + error.what());
    }
    if (!given_.insert(rule).second && rules_ != before) {
      throw InputError(key.place, "the rule {} has two values; keep one",
                       wording::excerpt(key.name));
    }
    return true;
  }

  void read_rules(Lexer& lexer) {
    json::read_object(lexer, "the rules", [&](const Key& key) {
      if (read_rule(lexer, key)) {
        return true;
      }
      std::vector<std::string> keys;
      for (const options::Rule& rule : options::rule_table()) {
        keys.emplace_back(rule.option.key);
      }
      throw InputError(key.place, "{} is no rule; the rules are {}", wording::excerpt(key.name),
                       wording::listed(keys, "and"));
    });
  }

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] bool empty() const { return given_.empty(); }

 private:
  Rules rules_;
  std::set<const options::Rule*> given_;
};

/// A board file as it is read. Its keys come in any order, so some checks wait for its end.
struct BoardFile {
  Cell cells = 0;
  std::optional<Cell> columns;
  Place columns_place;
  ShortcutDraft shortcuts;
  RulesDraft rules;
  std::string title;
  std::map<Cell, std::string> labels;
  Place last_label_place;
  std::optional<Key> unknown_key;  ///< A later "version" would be the better explanation.
};

void read_shortcuts(Lexer& lexer, Direction direction, ShortcutDraft& shortcuts) {
  json::read_list(lexer, "a list of pairs such as [[4, 14], [17, 7]]", [&] {
    const Place place = lexer.peek().place;
    std::array<Cell, 2> ends{};
    std::int64_t count = 0;
    json::read_list(lexer, "a pair such as [4, 14]", [&] {
      ends = {ends[1], json::read_integer(lexer, "a cell's number")};
      ++count;
    });
    if (count != 2) {
      throw InputError(place, "this shortcut has {}; it needs two, as in [from, to]",
                       wording::count_of(count, "number"));
    }
    shortcuts.add_listed({ends[0], ends[1]}, place, direction);
  });
}

void read_labels(Lexer& lexer, BoardFile& file) {
  json::read_object(lexer, "the labels", [&](const Key& key) {
    const Cell cell = wording::integer_in<Cell>(key.name).value_or(0);
    if (cell < 1) {
      throw InputError(key.place, "a label's key is its cell's number, from 1, not {}",
                       wording::excerpt(key.name));
    }
    if (!file.labels.emplace(cell, json::read_text(lexer, "the label")).second) {
      throw InputError(key.place, "cell {} has two labels; keep one", cell);
    }
    if (cell == file.labels.rbegin()->first) {
      file.last_label_place = key.place;
    }
    return true;
  });
}

/// False for a key that a board file does not have.
bool read_value(Lexer& lexer, const Key& key, BoardFile& file) {
  const Place place = lexer.peek().place;
  if (key.name == "version") {
    if (const auto version = json::read_integer(lexer, "the version");
        version != board_file_version) {
      throw InputError(place, "this file has version {}, but this zigzag reads version {}{}",
                       version, board_file_version,
                       version > board_file_version ? "; update zigzag" : "");
    }
  } else if (key.name == "title") {
    file.title = json::read_text(lexer, "the title");
  } else if (key.name == "cells") {
    file.cells = json::read_integer(lexer, "the number of cells");
    checked_at(place, [&] { check_cells(file.cells); });
  } else if (key.name == "columns") {
    file.columns = json::read_integer(lexer, "the number of columns");
    file.columns_place = place;
  } else if (key.name == "shortcuts") {
    read_shortcuts(lexer, Direction::either, file.shortcuts);
  } else if (key.name == "ladders" || key.name == "snakes") {
    read_shortcuts(lexer, key.name == "ladders" ? Direction::ladder : Direction::snake,
                   file.shortcuts);
  } else if (key.name == "rules") {
    file.rules.read_rules(lexer);
  } else if (key.name == "labels") {
    read_labels(lexer, file);
  } else {
    file.unknown_key = file.unknown_key.value_or(key);
    return false;
  }
  return true;
}

/// Refuses any other value. Gives the whole matrix if the fast path can read it.
std::optional<PlainMatrix> start_matrix(Lexer& lexer, PlainReader* fast_path) {
  if (lexer.peek().kind != Kind::open) {
    refuse_token(lexer.peek(), "a matrix such as [[-1,-1],[-1,3]]");
  }
  return fast_path != nullptr ? fast_path->read(lexer, PlainReader::Form::matrix) : std::nullopt;
}

}  // namespace

std::optional<Sheet> parse_board_object(Lexer& lexer, const RuleOverrides& overrides,
                                        PlainReader* fast_path) {
  std::optional<MatrixDraft> matrix;
  std::optional<PlainMatrix> plain;
  RulesDraft draft;
  std::optional<Key> list;
  const Place start = lexer.peek().place;
  json::read_object(lexer, "an object", [&](const Key& key) {
    if (key.name == "board") {
      plain = start_matrix(lexer, fast_path);
      if (!plain) {
        matrix = parse_matrix(lexer);
      }
      return true;
    }
    if (key.name == "cells") {
      throw InputError(key.place, R"(this object has both "board" and "cells"; keep "board" for a )"
                                  R"(matrix, or "cells" for a list of shortcuts)");
    }
    const std::string letters = letters_of(key.name);
    if (letters == "rules" || letters == "rule") {
      draft.read_rules(lexer);
      return true;
    }
    if (is_key_of_shortcuts(letters) && !list) {
      list = key;
    }
    return draft.read_rule(lexer, key);
  });
  if (!matrix && !plain) {
    const std::string fault = fmt::format(
        R"(this object has neither "board" (a matrix) nor "cells" (a board file); add one, or )"
        "read every matrix in it with {}",
        wording::mention("input_format", "matrix"));
    throw InputError(start, list ? lacks_size(fault)
                                 : fault + ", or its pairs with " + wording::mention("cells"));
  }
  if (list) {
    throw InputError(list->place,
                     R"({} stands beside "board", whose matrix has all the shortcuts; write them )"
                     R"(into it, or give "cells" in its place)",
                     wording::excerpt(list->name));
  }
  const Rules rules = overrides.over(draft.rules());
  std::optional<Sheet> sheet = plain ? std::move(*plain).build(rules) : matrix->build(rules);
  if (sheet) {
    sheet->states_rules = !draft.empty();
  }
  return sheet;
}

Sheet parse_board_file(Lexer& lexer, const RuleOverrides& overrides) {
  const Place start = lexer.peek().place;
  BoardFile file;
  json::read_object(lexer, "a board file",
                    [&](const Key& key) { return read_value(lexer, key, file); });
  if (file.unknown_key) {
    throw InputError(file.unknown_key->place,
                     "a board file has no key {}; its keys are version, title, cells, columns, "
                     "shortcuts, ladders, snakes, rules and labels",
                     wording::excerpt(file.unknown_key->name));
  }
  if (file.cells == 0) {
    throw InputError(start, R"(this board file has no "cells"; give the number of cells)");
  }
  const Cell columns = file.columns.value_or(default_columns(file.cells));
  if (columns < 1 || columns > file.cells) {
    throw InputError(file.columns_place, "a board of {0} cells has 1 to {0} columns, not {1}",
                     file.cells, columns);
  }
  if (!file.labels.empty() && file.labels.rbegin()->first > file.cells) {
    throw InputError(file.last_label_place, "cell {} has a label, but this board ends at {}",
                     file.labels.rbegin()->first, file.cells);
  }
  return {
      file.shortcuts.build({file.cells, std::nullopt}, overrides.over(file.rules.rules()), start)
          .board,
      columns,
      std::move(file.title),
      std::move(file.labels),
      {},
      !file.rules.empty()};
}

}  // namespace zigzag::text

#include "text/brackets/object_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "board/limits.hpp"
#include "text/brackets/json_values.hpp"
#include "text/brackets/matrix_parser.hpp"
#include "wording/words.hpp"

namespace zigzag::text {
namespace {

using json::Key;

/// Refuses a key that comes twice, since either value might be the one meant.
class SeenKeys {
 public:
  void add(const Key& key) {
    if (!names_.insert(key.name).second) {
      throw InputError(
          key.place, fmt::format("the key {} comes twice; keep one", wording::in_quotes(key.name)));
    }
  }

 private:
  std::set<std::string> names_;
};

[[noreturn]] void refuse_both_forms(const Key& key) {
  throw InputError(key.place, R"(this object has both "board" and "cells"; keep "board" for a )"
                              R"(matrix, or "cells" for a list of shortcuts)");
}

std::string read_rule_value(Lexer& lexer, const options::Option& option) {
  if (option.kind == options::Kind::choice) {
    return json::read_text(lexer, option.key);
  }
  return option.kind == options::Kind::toggle
             ? fmt::to_string(json::read_switch(lexer, option.key))
             : fmt::to_string(json::read_integer(lexer, option.key));
}

Rules read_rules(Lexer& lexer) {
  Rules rules;
  SeenKeys seen;
  json::read_object(lexer, "the rules", [&](const Key& key) {
    seen.add(key);
    const Place place = lexer.peek().place;
    std::vector<std::string> keys;
    for (const options::Rule& rule : options::rule_table()) {
      if (keys.emplace_back(rule.option.key) == key.name) {
        try {
          return rule.set(rules, parse_value(rule.option, read_rule_value(lexer, rule.option)));
        } catch (const options::OptionError& error) {
          throw InputError(place, key.name + ": " + error.what());
        }
      }
    }
    throw InputError(key.place,
                     fmt::format("{} is no rule; the rules are {}", wording::in_quotes(key.name),
                                 wording::listed(keys, "and")));
  });
  return rules;
}

class BoardFileParser {
 public:
  explicit BoardFileParser(Lexer& lexer) : lexer_(lexer), start_(lexer.peek().place) {}

  Sheet parse(const RuleOverrides& overrides) && {
    json::read_object(lexer_, "a board file", [&](const Key& key) { read_value(key); });
    if (unknown_key_) {
      throw InputError(unknown_key_->place,
                       fmt::format("a board file has no key {}; its keys are version, title, "
                                   "cells, columns, shortcuts, ladders, snakes, rules and labels",
                                   wording::in_quotes(unknown_key_->name)));
    }
    if (cells_ == 0) {
      throw InputError(start_, R"(this board file has no "cells"; give the number of cells)");
    }
    if (columns_ && (columns_->value < 1 || columns_->value > cells_)) {
      throw InputError(columns_->place, fmt::format("a board of {0} cells has 1 to {0} columns, "
                                                    "not {1}",
                                                    cells_, columns_->value));
    }
    if (last_label_.value > cells_) {
      throw InputError(last_label_.place, fmt::format("cell {} has a label, but this board ends "
                                                      "at {}",
                                                      last_label_.value, cells_));
    }
    return {shortcuts_.build({cells_, std::nullopt}, overrides.over(rules_), start_),
            columns_ ? columns_->value : default_columns(cells_), std::move(title_),
            std::move(labels_)};
  }

 private:
  /// A number that can be checked only once the number of cells is known.
  struct Placed {
    Cell value = 0;
    Place place;
  };

  void read_value(const Key& key) {
    const Place place = lexer_.peek().place;
    if (key.name == "version") {
      check_version(json::read_integer(lexer_, "the version"), place);
    } else if (key.name == "title") {
      title_ = json::read_text(lexer_, "the title");
    } else if (key.name == "cells") {
      cells_ = json::read_integer(lexer_, "the number of cells");
      checked_at(place, [&] { check_cells(cells_); });
    } else if (key.name == "columns") {
      columns_ = {json::read_integer(lexer_, "the number of columns"), place};
    } else if (key.name == "shortcuts") {
      read_shortcuts(Direction::either);
    } else if (key.name == "ladders" || key.name == "snakes") {
      read_shortcuts(key.name == "ladders" ? Direction::ladder : Direction::snake);
    } else if (key.name == "rules") {
      rules_ = read_rules(lexer_);
    } else if (key.name == "labels") {
      json::read_object(lexer_, "the labels", [&](const Key& cell) { read_label(cell); });
    } else if (key.name == "board") {
      refuse_both_forms(key);
    } else {
      // Refused at the end, since a later "version" would be the better explanation.
      unknown_key_ = unknown_key_.value_or(key);
      json::skip_value(lexer_);
      return;
    }
    seen_.add(key);
  }

  static void check_version(std::int64_t version, Place place) {
    if (version != board_file_version) {
      throw InputError(place, fmt::format("this file has version {}, but this zigzag reads version "
                                          "{}{}",
                                          version, board_file_version,
                                          version > board_file_version ? "; update zigzag" : ""));
    }
  }

  void read_shortcuts(Direction direction) {
    json::read_list(lexer_, "a list of pairs such as [[4, 14], [17, 7]]", [&] {
      const Place place = lexer_.peek().place;
      std::array<Cell, 2> ends{};
      std::int64_t count = 0;
      json::read_list(lexer_, "a pair such as [4, 14]", [&] {
        ends[count++ == 0 ? 0 : 1] = json::read_integer(lexer_, "a cell's number");
      });
      if (count != 2) {
        throw InputError(place, fmt::format("this shortcut has {}; it needs two, as in [from, to]",
                                            wording::count_of(count, "number")));
      }
      shortcuts_.add_listed({ends[0], ends[1]}, place, direction);
    });
  }

  void read_label(const Key& key) {
    Cell cell = 0;
    const char* const end = key.name.data() + key.name.size();
    if (std::from_chars(key.name.data(), end, cell).ptr != end || cell < 1) {
      throw InputError(key.place, fmt::format("a label's key is its cell's number, from 1, not {}",
                                              wording::in_quotes(key.name)));
    }
    if (!labels_.emplace(cell, json::read_text(lexer_, "the label")).second) {
      throw InputError(key.place, fmt::format("cell {} has two labels; keep one", cell));
    }
    if (cell > last_label_.value) {
      last_label_ = {cell, key.place};
    }
  }

  Lexer& lexer_;
  Place start_;
  SeenKeys seen_;
  std::optional<Key> unknown_key_;
  Cell cells_ = 0;
  std::optional<Placed> columns_;
  ShortcutDraft shortcuts_;
  Rules rules_;
  std::string title_;
  std::map<Cell, std::string> labels_;
  Placed last_label_;
};

/// Whether a key is a rule's or "rules" itself, however it is spelt: `Rules`, `rollAgain`.
bool looks_like_rule(const std::string& key) {
  const auto letters_of = [](std::string name) {
    std::erase(name, '_');
    std::transform(name.begin(), name.end(), name.begin(), [](char byte) { return byte | 0x20; });
    return name;
  };
  const std::string letters = letters_of(key);
  const auto rules = options::rule_table();
  return letters == "rules" || letters == "rule" ||
         std::any_of(rules.begin(), rules.end(), [&](const options::Rule& rule) {
           return letters_of(rule.option.key) == letters;
         });
}

}  // namespace

std::optional<Sheet> parse_board_object(Lexer& lexer, const RuleOverrides& overrides,
                                        PlainReader* fast_path) {
  std::optional<MatrixDraft> matrix;
  std::optional<PlainMatrix> plain;
  Rules rules;
  SeenKeys seen;
  const Place start = lexer.peek().place;
  json::read_object(lexer, "an object", [&](const Key& key) {
    if (key.name == "board") {
      seen.add(key);
      if (lexer.peek().kind != Kind::open) {
        refuse_token(lexer.peek(), "a matrix such as [[-1,-1],[-1,3]]");
      }
      if (fast_path == nullptr || !(plain = fast_path->read_matrix(lexer))) {
        matrix = parse_matrix(lexer);
      }
    } else if (key.name == "rules") {
      seen.add(key);
      rules = read_rules(lexer);
    } else if (key.name == "cells") {
      refuse_both_forms(key);
    } else {
      if (looks_like_rule(key.name)) {
        lexer.note(
            Lexer::stray_rule, key.place,
            wording::in_quotes(key.name) +
                R"( is passed over; a rule counts only inside "rules", as in "rules": {"die": 2})");
      }
      json::skip_value(lexer);
    }
  });
  if (!matrix && !plain) {
    throw InputError(
        start, fmt::format(R"(this object has neither "board" (a matrix) nor "cells" (a board )"
                           "file); add one, read every matrix in it with {}, or read pairs with {}",
                           wording::mention("input_format", "matrix"), wording::mention("cells")));
  }
  return plain ? std::move(*plain).build(overrides.over(rules))
               : matrix->build(overrides.over(rules));
}

Sheet parse_board_file(Lexer& lexer, const RuleOverrides& overrides) {
  return BoardFileParser(lexer).parse(overrides);
}

}  // namespace zigzag::text

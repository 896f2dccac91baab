#include <algorithm>
#include <cstdlib>
#include <set>

#include "repair/edits.hpp"
#include "repair/layout.hpp"
#include "repair/table.hpp"

namespace zigzag::repair {
namespace {

class Rearranger {
 public:
  Rearranger(const Outline& outline, const Variables& variables)
      : outline_(outline), variables_(variables) {}

  std::vector<Edit> run() {
    for (int statement = 1; statement < outline_.size(); ++statement) {
      const Statement& own = outline_[statement];
      constexpr int most_lines = 4;
      if (own.kind == Kind::function || own.kind == Kind::other ||
          tokens_[own.last].line - tokens_[own.first].line >= most_lines ||
          tokens_[own.first].kind == Token::Kind::literal ||
          tokens_[own.first].is("import|from|use|using|package")) {
        continue;
      }
      if (function_of(statement) == 0) {
        move_into_function(statement);
      } else if (own.kind != Kind::loop && !has_else(statement)) {
        drop(statement);
        move(statement);
        put_under_else(statement);
        repeat(statement);
      }
    }
    const Dialect& dialect = outline_.dialect();
    const auto of_family =
        dialect.is_indented() ? std::span<const Insertion>() : insertions_among_braces();
    for (const auto table : {shared_insertions(), of_family, std::span(dialect.insertions)}) {
      for (const Insertion& row : table) {
        for (const Gap& gap : gaps_) {
          insert(row, gap);
        }
      }
    }
    return edits_;
  }

 private:
  using Kind = Statement::Kind;
  using Place = Insertion::Place;
  using Sort = Variables::Sort;

  [[nodiscard]] int function_of(int statement) const {
    return outline_.enclosing(statement, Kind::function);
  }
  [[nodiscard]] const Token& first_of(int statement) const {
    return tokens_[outline_[statement].first];
  }

  [[nodiscard]] bool has_else(int statement) const {
    const int next = outline_.sibling(statement, 1);
    return next != 0 && first_of(next).is("else|elif");
  }

  /// Whether its block can do without it.
  [[nodiscard]] bool can_leave(int statement) const {
    const Statement& block = outline_[outline_[statement].parent];
    return block.children.size() > 1 || outline_.has_braces(block);
  }

  [[nodiscard]] bool declares(int statement) const {
    const Statement& own = outline_[statement];
    for (int token = own.first; own.kind == Kind::simple && token <= own.last; ++token) {
      if (variables_.is_declaration(token)) {
        return true;
      }
    }
    return false;
  }

  /// Whether each variable that it reads is in scope there.
  [[nodiscard]] bool can_stand_at(int statement, const Gap& gap) const {
    for (int token = outline_[statement].first; token <= outline_[statement].last; ++token) {
      if (const Sort sort = variables_.sort_at(token);
          sort != Sort::none && !variables_.is_declaration(token)) {
        const std::vector<std::string_view> names = variables_.in_scope(gap.token, sort);
        if (std::count(names.begin(), names.end(), tokens_[token].text) == 0) {
          return false;
        }
      }
    }
    return true;
  }

  void drop(int statement) {
    const Statement& own = outline_[statement];
    if (can_leave(statement) && !declares(statement)) {
      const bool is_stray_jump =
          first_of(own.children.empty() ? statement : own.children.back()).is("break|continue");
      edits_.push_back({{removal(outline_, statement)}, is_stray_jump ? 2 : 3, own.first});
    }
    // Only the guard.
    if (first_of(statement).is("if|else") && !own.children.empty()) {
      replace(statement, statement, lifted(outline_, own.children.front(), own.children.back()), 4);
    }
  }

  /// Puts lifted text in the place of statements.
  void replace(int first, int last, const std::string& text, int cost) {
    if (!outline_.owns_lines(outline_[first])) {
      return;
    }
    Edit edit{insertion(outline_, {outline_[first].parent, 0, first, 0}, text), cost,
              outline_[first].first};
    edit.changes.push_back({removal(outline_, first).start, removal(outline_, last).end});
    edits_.push_back(edit);
  }

  void put_under_else(int statement) {
    const int previous = outline_.sibling(statement, -1);
    if (previous == 0 || outline_[previous].kind != Kind::branch ||
        first_of(statement).is("else|elif") || declares(statement)) {
      return;
    }
    for (int count = 0; count < 3 && outline_.sibling(statement, count) != 0; ++count) {
      const int last = outline_.sibling(statement, count);
      const std::string text = guarded(outline_, "", lifted(outline_, statement, last));
      if (outline_.dialect().blocks != Dialect::Blocks::only_braces) {
        replace(statement, last, text, 4 + count);
      } else if (outline_.owns_lines(outline_[statement])) {
        // It has to follow the brace on that one's line.
        const std::string lines =
            insertion(outline_, {outline_[statement].parent, 0, statement, 0}, text).front().text;
        const int brace_end = tokens_[outline_[previous].last].end();
        edits_.push_back(
            {{{brace_end, removal(outline_, last).end, ' ' + lines.substr(lines.find("else"))}},
             4 + count,
             outline_[statement].first});
      }
    }
  }

  void add_move(int statement, const Gap& gap, int cost) {
    Edit edit{insertion(outline_, gap, lifted(outline_, statement, statement)), cost,
              outline_[statement].first};
    edit.changes.push_back(removal(outline_, statement));
    edits_.push_back(edit);
  }

  void move(int statement) {
    const Statement& own = outline_[statement];
    if (!can_leave(statement) || first_of(statement).is("else|elif")) {
      return;
    }
    for (const Gap& gap : gaps_) {
      const bool is_elsewhere = gap.previous != statement && gap.next != statement &&
                                (gap.token < own.first || gap.token > own.last);
      const bool is_beside_block = gap.previous == own.parent || gap.next == own.parent;
      const bool leaves_block = gap.block == outline_[own.parent].parent && is_beside_block;
      if ((!is_elsewhere && !leaves_block && !ends_with(gap, statement)) ||
          function_of(gap.block) != function_of(statement) || !can_stand_at(statement, gap)) {
        continue;
      }
      const bool enters_block = (gap.block == outline_.sibling(statement, -1) && gap.next == 0) ||
                                (gap.block == outline_.sibling(statement, 1) && gap.previous == 0);
      const int lines_away = std::abs(tokens_[gap.token].line - first_of(statement).line);
      const bool goes_last = gap.block == own.parent && gap.next == 0;
      const int cost = leaves_block || enters_block || goes_last
                           ? 3
                           : 4 + lines_away / 3 + (gap.block == own.parent ? 0 : 2);
      add_move(statement, gap, cost + (declares(statement) ? 2 : 0));
    }
  }

  /// What one branch does may be missing from its neighbour.
  void repeat(int statement) {
    const Statement& own = outline_[statement];
    if (own.kind != Kind::simple || outline_[own.parent].kind != Kind::branch ||
        declares(statement)) {
      return;
    }
    for (const Gap& gap : gaps_) {
      const bool is_neighbour = gap.block != own.parent &&
                                outline_[gap.block].kind == Kind::branch &&
                                outline_[gap.block].parent == outline_[own.parent].parent;
      if (is_neighbour && gap.next == 0 && can_stand_at(statement, gap)) {
        edits_.push_back(
            {insertion(outline_, gap, lifted(outline_, statement, statement)), 5, gap.token});
      }
    }
  }

  /// Whether the gap follows an outer block that ends with the statement.
  [[nodiscard]] bool ends_with(const Gap& gap, int statement) const {
    return gap.previous != statement && gap.previous != 0 && gap.block < statement &&
           outline_[gap.previous].last == outline_[statement].last;
  }

  /// What is made once for all boards may have to be made for each.
  void move_into_function(int statement) {
    for (const Gap& gap : gaps_) {
      if (is_at(Place::function_start, gap) && declares(statement) &&
          outline_[statement].first < gap.token) {
        add_move(statement, gap, 5);
      }
    }
  }

  [[nodiscard]] bool is_at(Place place, const Gap& gap) const {
    const Kind kind = outline_[gap.block].kind;
    switch (place) {
      case Place::function_start:
        return kind == Kind::function && gap.previous == 0;
      case Place::function_end:
        return kind == Kind::function && gap.next == 0;
      case Place::in_loop:
        return outline_.enclosing(gap.block, Kind::loop) != 0;
      case Place::loop_end:
        return kind == Kind::loop && gap.next == 0;
      default:
        return true;
    }
  }

  /// The variables that the statements just before a gap set, or that the header before it has.
  [[nodiscard]] std::vector<std::string> fresh_at(const Gap& gap, Sort sort) const {
    std::set<std::string> names;
    const auto take = [&](int statement) {
      const Statement& own = outline_[statement];
      for (int token = own.first; token < own.header_end; ++token) {
        if (own.kind == Kind::simple && tokens_[token].is("=|:=")) {
          break;
        }
        if (variables_.sort_at(token) == sort && tokens_[token].text != variables_.side(token) &&
            tokens_[token].text != variables_.goal(token)) {
          names.emplace(tokens_[token].text);
        }
      }
    };
    take(gap.previous == 0 ? gap.block : gap.previous);
    if (const int earlier = outline_.sibling(gap.previous, -1);
        earlier != 0 && declares(earlier) && declares(gap.previous)) {
      take(earlier);
    }
    return {names.begin(), names.end()};
  }

  void insert(const Insertion& row, const Gap& gap) {
    if (!is_at(row.place, gap)) {
      return;
    }
    const auto names = [&](Sort sort) {
      const std::vector<std::string_view> found = variables_.in_scope(gap.token, sort);
      return std::vector<std::string>(found.begin(), found.end());
    };
    Choices choices{{"$side", {variables_.side(gap.token)}},
                    {"$goal", {variables_.goal(gap.token)}},
                    {"$v", fresh_at(gap, Sort::number)},
                    {"$w", fresh_at(gap, Sort::number)},
                    {"$u", names(Sort::number)},
                    {"$k", names(Sort::number)},
                    {"$l", names(Sort::list)},
                    {"$m", names(Sort::list)},
                    {"$b", names(Sort::flag)}};
    std::erase_if(choices["$k"],
                  [this](const std::string& name) { return !variables_.starts_as_constant(name); });
    std::erase(choices["$u"], choices["$side"].front());
    std::erase(choices["$u"], choices["$goal"].front());
    const std::string statement =
        std::string(row.statement) + std::string(outline_.dialect().terminator);
    const std::string form =
        row.condition.empty() ? statement : guarded(outline_, row.condition, statement);
    fill_in(form, choices, [&](const std::string& text, const Filling& filling) {
      if (is_plausible(form, filling)) {
        edits_.push_back(
            {insertion(outline_, gap, text), row.cost + oddness(gap, filling), gap.token});
      }
    });
  }

  /// A test of the counter would only cap the search. A mark belongs straight after its test, and a
  /// list is used straight after it is made.
  [[nodiscard]] int oddness(const Gap& gap, const Filling& filling) const {
    const Statement& before = outline_[gap.previous == 0 ? gap.block : gap.previous];
    if (!filling.contains("$v")) {
      return filling.contains("$m") && tokens_[before.first].text != filling.at("$m") ? 1 : 0;
    }
    const bool lets_through =
        gap.previous == 0 ||
        tokens_.text(before.first, before.last).find("continue") != std::string_view::npos;
    const bool is_after_test = before.kind == Kind::branch && lets_through;
    return (variables_.starts_as_constant(filling.at("$v")) ? 3 : 0) +
           (filling.contains("$l") && !is_after_test ? 1 : 0);
  }

  /// No variable stands for two placeholders, and a list is used only as the source uses it.
  [[nodiscard]] bool is_plausible(const std::string& form, const Filling& filling) const {
    std::set<std::string> values;
    for (const auto& [placeholder, value] : filling) {
      if (!values.insert(value).second) {
        return false;
      }
    }
    if (!filling.contains("$l")) {
      return true;
    }
    const std::string& list = filling.at("$l");
    const bool is_indexed = form.find("$l[") != std::string::npos;
    const bool is_strange =
        filling.contains("$v") && !variables_.are_related(list, filling.at("$v"));
    return (!is_indexed || tokens_.source().find(list + '[') != std::string_view::npos) &&
           !is_strange && (list != "board" || form.find("everse") != std::string::npos);
  }

  const Outline& outline_;
  const Variables& variables_;
  const Tokens& tokens_ = outline_.tokens();
  std::vector<Gap> gaps_ = gaps_of(outline_);
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> statement_edits(const Outline& outline, const Variables& variables) {
  return Rearranger(outline, variables).run();
}

}  // namespace zigzag::repair

#include "repair/parts.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "repair/edit.hpp"
#include "repair/signs.hpp"

namespace zigzag::repair {
namespace {

using judge::Part;
using Kind = Statement::Kind;

constexpr std::string_view takes_from_queue =
    "pop|popleft|shift|poll|pollFirst|pollLast|remove|removeFirst|front|top|Dequeue|dequeue|pop_"
    "front|pop_back|heappop";
constexpr std::string_view kinds_of_queue =
    "stack|Stack|priority_queue|PriorityQueue|appendleft|unshift|push_front|addFirst";
constexpr std::string_view adds_to_queue_or_set =
    "append|appendleft|push|push_back|push_front|emplace|add|Add|addLast|offer|insert|Enqueue|"
    "enqueue|heappush|unshift";

/// Whether it holds the count of rolls against the number of cells.
bool caps_search(const Signs& signs, int statement) {
  return signs.has_goal(statement) && signs.is_count(statement) &&
         signs.has(statement, "<|<=|>|>=");
}

/// The one part that a change at that token is most about: the first whose sign it bears.
std::optional<Part> main_part_of(const Outline& outline, const Variables& variables, int token) {
  const Signs signs(outline, variables);
  const int own = outline.statement_at(token);
  const bool is_jump = signs.has(own, "break|continue|return") && outline[own].kind == Kind::simple;
  const int parent = outline[own].parent;
  // A jump is about whatever its condition is.
  const int subject = is_jump && own > 0 && outline[parent].kind == Kind::branch ? parent : own;
  const auto does = [&](std::string_view words) {
    const std::vector<int>& body = outline[subject].children;
    return signs.has(own, words) || (outline[subject].kind == Kind::branch && !body.empty() &&
                                     signs.has(body.front(), words));
  };
  const bool is_in_search = signs.is_in_search(own);
  const bool has_shortcut = signs.has(subject, "board") || signs.has_minus_one(subject) ||
                            signs.has_stem(subject, {"jump", "ladder", "snake", "portal", "short"});
  const std::array<std::pair<Part, bool>, 21> signed_parts{{
      {Part::numbering, signs.has(subject, "%|/|//|divmod|reverse|reversed|Reverse")},
      {Part::search, signs.has(own, takes_from_queue) || signs.has(own, kinds_of_queue)},
      {Part::search, is_in_search && outline.tokens()[token].is(adds_to_queue_or_set)},
      {Part::state, !is_in_search && signs.has(own, "clear|Clear")},
      {Part::goal, !is_in_search && signs.is_after_search(subject)},
      {Part::rolls, signs.tries_rolls(own) || (signs.adds_roll(own) && !has_shortcut)},
      {Part::numbering, signs.is_beside_search(own) && signs.has_only_fixed_lists(own)},
      {Part::search, caps_search(signs, subject) && !does("return")},
      {Part::counting, signs.is_count(own) || signs.sets_distance(own)},
      {Part::goal, signs.has_goal(subject) && does("return")},
      {Part::rolls,
       signs.has_goal(subject) && is_in_search && outline[subject].kind != Kind::simple},
      {Part::numbering, !is_in_search && !signs.is_beside_search(own)},
      {Part::search, signs.has_mark(subject)},
      {Part::shortcuts, has_shortcut},
      {Part::counting, signs.is_beside_search(own) && signs.has(own, "0") && signs.has(own, "1")},
      {Part::shortcuts, own > 0 && signs.excludes_minus_one(parent)},
      {Part::numbering, signs.has_two_indices(subject)},
      {Part::numbering, signs.calls_function_with(subject, "%|divmod")},
      {Part::counting, outline[own].kind == Kind::loop},
      {Part::shortcuts, signs.has_only_fixed_lists(subject)},
      {Part::search, signs.has_list(subject)},
  }};
  const auto* const first = std::find_if(signed_parts.begin(), signed_parts.end(),
                                         [](const auto& entry) { return entry.second; });
  return first != signed_parts.end() ? std::optional(first->first) : std::nullopt;
}

/// In the hunk's first line. It is 0 where lines only come or go.
int column_of_change(const Hunk& hunk) {
  if (hunk.old_lines.empty() || hunk.new_lines.empty()) {
    return 0;
  }
  const std::string_view before = hunk.old_lines.front();
  const std::string_view after = hunk.new_lines.front();
  return static_cast<int>(
      std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first -
      before.begin());
}

/// The words in those lines, which count from 0.
std::vector<int> tokens_in(const Outline& outline, int first_line, std::size_t lines) {
  std::vector<int> found;
  for (int token = 0; token < outline.tokens().size(); ++token) {
    const int line = outline.tokens()[token].line - first_line;
    if (line >= 1 && std::cmp_less_equal(line, lines) &&
        outline.tokens()[token].kind == Token::Kind::word) {
      found.push_back(token);
    }
  }
  return found;
}

}  // namespace

std::vector<Part> parts_at(const Outline& outline, const Variables& variables, int token) {
  const Signs signs(outline, variables);
  const int own = outline.statement_at(token);
  // A jump, or the like, is about whatever its condition is.
  const int parent =
      own > 0 && outline[outline[own].parent].kind == Kind::branch ? outline[own].parent : own;
  const auto either = [&](auto has) { return has(own) || has(parent); };
  const bool is_in_search = signs.is_in_search(own);
  const bool is_return =
      signs.has(own, "return") || (own > 0 && outline.sibling(own, 1) == 0 &&
                                   outline[outline[own].parent].kind == Kind::function);
  const bool has_goal = either([&](int each) { return signs.has_goal(each); });
  const bool has_shortcut =
      either([&](int each) { return signs.has(each, "board") || signs.has_minus_one(each); });

  std::vector<Part> parts;
  const auto add = [&parts](Part part, bool applies) {
    if (applies) {
      parts.push_back(part);
    }
  };
  add(Part::numbering, !is_in_search || has_shortcut || signs.has(own, "[|divmod") ||
                           either([&](int each) { return signs.has(each, "%|/|//"); }));
  add(Part::rolls, is_in_search && (outline[own].kind == Kind::loop || has_goal ||
                                    signs.has(own, "+|break|continue")));
  add(Part::shortcuts, has_shortcut ||
                           (is_in_search && signs.has(own, "=|:=|break|continue|if|else")) ||
                           signs.has(own, adds_to_queue_or_set));
  add(Part::search, signs.has(own, takes_from_queue) || either([&](int each) {
                      return signs.has_list(each) || caps_search(signs, each);
                    }));
  add(Part::counting, signs.has_count(own) || is_return || signs.has(own, "0|1") ||
                          outline[own].kind == Kind::loop);
  add(Part::goal, has_goal || is_return);
  add(Part::state, !is_in_search);
  return parts;
}

bool has_no_search(std::string_view source, const Dialect& dialect) {
  const Tokens tokens(source, dialect);
  bool has_pass = false;
  for (int token = 0; token < tokens.size(); ++token) {
    if (tokens[token].is("while|loop") || tokens[token].is(adds_to_queue_or_set)) {
      return false;
    }
    has_pass = has_pass || tokens[token].is("for");
  }
  return has_pass;
}

void reconcile(judge::Diagnosis& diagnosis, std::string_view source, std::string_view mended,
               const Dialect& dialect) {
  const std::array<Outline, 2> outlines{{{source, dialect}, {mended, dialect}}};
  std::set<Part> touched;
  std::set<Part> guessed;
  for (const Hunk& hunk : hunks_between(source, mended)) {
    const int column = column_of_change(hunk);
    // Returns the part of the statement in which the change begins.
    const auto take = [&](const Outline& outline, int first_line, std::size_t lines) {
      const Variables variables(outline);
      const Tokens& tokens = outline.tokens();
      std::optional<int> start;
      for (const int token : tokens_in(outline, first_line, lines)) {
        const std::vector<Part> parts = parts_at(outline, variables, token);
        touched.insert(parts.begin(), parts.end());
        if (!start || (tokens[token].line == first_line + 1 &&
                       tokens[token].offset - tokens.line_start(token) <= column)) {
          start = token;
        }
      }
      return start ? main_part_of(outline, variables, *start) : std::nullopt;
    };
    const std::optional<Part> before = take(outlines[0], hunk.old_start, hunk.old_lines.size());
    const std::optional<Part> after = take(outlines[1], hunk.new_start, hunk.new_lines.size());
    // What bears no sign mostly moves a cell's number on to its shortcut's end.
    guessed.insert(after.value_or(before.value_or(Part::shortcuts)));
  }
  std::erase_if(diagnosis.parts, [&](Part part) { return !touched.contains(part); });
  if (diagnosis.parts.empty()) {
    diagnosis.fault.reset();
    diagnosis.parts.assign(guessed.begin(), guessed.end());
  }
}

}  // namespace zigzag::repair

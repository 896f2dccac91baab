#include "repair/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wording/strings.hpp"

namespace zigzag::repair {
namespace {

using Kind = Statement::Kind;

std::string_view line_break_of(const Outline& outline) {
  return outline.tokens().source().find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
}

/// The blanks by which the source sets a body in.
std::string_view indent_step_of(const Outline& outline) {
  const Tokens& tokens = outline.tokens();
  for (const Statement& statement : outline.statements()) {
    if (statement.kind == Kind::loop && !statement.children.empty()) {
      const std::string_view inner = tokens.indent(outline[statement.children.front()].first);
      if (inner.size() > tokens.indent(statement.first).size()) {
        return inner.substr(tokens.indent(statement.first).size());
      }
    }
  }
  return "    ";
}

std::string indented(std::string_view text, std::string_view indent) {
  std::string result;
  for (const std::string_view line : wording::lines_of(text)) {
    result.append(line.find_first_not_of("\r\n") == std::string_view::npos ? "" : indent)
        .append(line);
  }
  return result;
}

}  // namespace

std::vector<Gap> gaps_of(const Outline& outline) {
  std::vector<Gap> gaps;
  const Tokens& tokens = outline.tokens();
  for (int block = 1; block < outline.size(); ++block) {
    const std::vector<int>& children = outline[block].children;
    const bool is_on_header =
        outline.dialect().is_indented() && !tokens[outline[block].header_end].starts_line;
    if (children.empty() || is_on_header || outline.enclosing(block, Kind::function) == 0) {
      continue;
    }
    int previous = 0;
    for (const int next : children) {
      if (!tokens[outline[next].first].is("else|elif")) {
        gaps.push_back({block, previous, next, outline[next].first});
      }
      previous = next;
    }
    if (!tokens[outline[previous].first].is("return|break|continue")) {
      gaps.push_back({block, previous, 0, outline[previous].last});
    }
  }
  return gaps;
}

std::string lifted(const Outline& outline, int first_statement, int last_statement) {
  const Tokens& tokens = outline.tokens();
  const int first = outline[first_statement].first;
  const int last = outline[last_statement].last;
  std::string_view whole = tokens.text(first, last);
  if (outline.owns_lines(outline[last_statement])) {
    // With any comment behind it.
    whole = {whole.data(), static_cast<std::size_t>(tokens.line_end(last) - tokens[first].offset)};
    whole = wording::without_line_end(whole);
  }
  std::string text;
  for (std::string_view line : wording::lines_of(whole)) {
    line.remove_prefix(line.starts_with(tokens.indent(first)) ? tokens.indent(first).size() : 0);
    text += line;
  }
  return text;
}

Change removal(const Outline& outline, int statement) {
  const Tokens& tokens = outline.tokens();
  const Statement& own = outline[statement];
  if (outline.owns_lines(own)) {
    return {tokens.line_start(own.first), tokens.line_end(own.last)};
  }
  const Token& next = tokens[own.last + 1];
  return next.starts_line ? Change{tokens[own.first - 1].end(), tokens[own.last].end()}
                          : Change{tokens[own.first].offset, next.offset};
}

std::vector<Change> insertion(const Outline& outline, const Gap& gap, std::string_view text) {
  const Tokens& tokens = outline.tokens();
  const Statement& block = outline[gap.block];
  const Statement& neighbour = outline[gap.next != 0 ? gap.next : gap.previous];
  const bool needs_braces = !outline.dialect().is_indented() && !outline.has_braces(block);
  const bool has_lines = tokens[outline[block.children.front()].first].starts_line &&
                         tokens[neighbour.first].starts_line;
  const std::string line_break(line_break_of(outline));
  const auto at = [](int offset, std::string added) {
    return Change{offset, offset, std::move(added)};
  };

  std::vector<Change> changes;
  if (needs_braces) {
    changes.push_back(at(tokens[block.header_end - 1].end(), " {"));
  }
  if (!has_lines) {
    changes.push_back(gap.next != 0 ? at(tokens[neighbour.first].offset, fmt::format("{} ", text))
                                    : at(tokens[neighbour.last].end(), fmt::format(" {}", text)));
  } else if (const std::string lines = indented(text, tokens.indent(neighbour.first)) + line_break;
             gap.next != 0) {
    changes.push_back(at(tokens.line_start(neighbour.first), lines));
  } else {
    const int end = tokens.line_end(neighbour.last);
    const bool is_unbroken = tokens.source()[static_cast<std::size_t>(end - 1)] != '\n';
    changes.push_back(at(end, (is_unbroken ? line_break : "") + lines));
  }
  if (needs_braces) {
    changes.push_back(has_lines ? at(tokens.line_end(block.last),
                                     fmt::format("{}}}{}", tokens.indent(block.first), line_break))
                                : at(tokens[block.last].end(), " }"));
  }
  return changes;
}

std::string guarded(const Outline& outline, std::string_view condition,
                    std::string_view statement) {
  const Dialect::Blocks blocks = outline.dialect().blocks;
  const std::string header =
      condition.empty()
          ? "else"
          : fmt::format(fmt::runtime(blocks == Dialect::Blocks::braces ? "if ({})" : "if {}"),
                        condition);
  const std::string_view line_break = line_break_of(outline);
  const std::string body = indented(statement, indent_step_of(outline));
  if (blocks == Dialect::Blocks::indented) {
    return fmt::format("{}:{}{}", header, line_break, body);
  }
  if (blocks == Dialect::Blocks::braces && statement.find('\n') == std::string_view::npos) {
    return fmt::format("{} {}", header, statement);
  }
  return fmt::format("{0} {{{1}{2}{1}}}", header, line_break, body);
}

}  // namespace zigzag::repair

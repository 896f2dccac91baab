#include "view/verdict.hpp"

#include <fmt/format.h>

#include <array>
#include <sstream>

#include "text/writer.hpp"
#include "view/draw/drawing.hpp"
#include "view/explain/grid.hpp"
#include "view/explain/report.hpp"
#include "wording/words.hpp"

namespace zigzag::view {
namespace {

using judge::Finding;
using judge::Report;
using text::write_matrix;

std::string id_of(judge::Verdict verdict) {
  constexpr std::array ids{"accepted",     "wrong-answer",  "time-limit",
                           "memory-limit", "runtime-error", "compile-error"};
  return ids.at(static_cast<std::size_t>(verdict));
}

/// Without control characters, which could drive the terminal.
std::string printable(std::string text) {
  std::erase_if(text, [](unsigned char byte) { return byte < ' ' && byte != '\t'; });
  return text;
}

/// Indented and cut to a screenful.
std::string as_excerpt(const std::string& prints) {
  constexpr std::size_t longest = 300;
  constexpr std::ptrdiff_t kept = 15;
  std::vector<std::string> lines;
  std::istringstream stream(prints);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(fmt::format("  {}{}\n", printable(line.substr(0, longest)),
                                line.size() > longest ? "..." : ""));
  }
  if (std::ssize(lines) > 3 * kept) {
    lines.erase(lines.begin() + kept + 1, lines.end() - kept);
    lines[kept] = "  ...\n";
  }
  return fmt::to_string(fmt::join(lines, ""));
}

std::string verdict_sentence(const Report& report) {
  std::string verdict = id_of(report.verdict());
  std::replace(verdict.begin(), verdict.end(), '-', ' ');
  if (!report.finding) {
    return fmt::format("{}: right on {}.", verdict,
                       wording::count_of(static_cast<std::int64_t>(report.total), "board"));
  }
  if (!report.original) {
    const bool ran = report.verdict() != judge::Verdict::compile_error;
    return fmt::format("{}{}.", verdict, ran ? " while the file loaded, before any board" : "");
  }
  return fmt::format("{0} on board {1} of {2} ({3} × {3}).", verdict, report.passed + 1,
                     report.total, report.original->board.size());
}

void add_failing_board(const JudgeResult& result, Medium medium, Sections& sections) {
  const Finding& finding = *result.report.finding;
  const Explained& failing = *result.failing;
  if (finding.after.size() > 3) {
    sections.push_back({fmt::format("After {} other boards", finding.after.size())});
  } else {
    for (const Matrix& board : finding.after) {
      sections.push_back({"After this board", "  " + write_matrix(board) + '\n'});
    }
  }
  const auto& answer = finding.outcome.answer;
  sections.push_back({.heading = finding.board == result.report.original->board
                                     ? "The board"
                                     : "The board, shrunk",
                      .verbatim = "  " + write_matrix(finding.board) + '\n',
                      .paragraphs = {fmt::format("Expected {}, got {}.",
                                                 failing.search.rolls_to.back().value_or(-1),
                                                 answer ? fmt::to_string(*answer) : "no answer")},
                      .board = write_matrix(finding.board)});
  sections.push_back(medium == Medium::page
                         ? Section{.picture = to_svg(failing, {.route = true})}
                         : Section{.verbatim = board_grid(failing.sheet, failing.route(),
                                                          medium == Medium::colour)});
  sections.push_back(route_section(failing));
}

}  // namespace

Sections to_sections(const JudgeResult& result, Medium medium) {
  Sections sections{{wording::as_sentence(verdict_sentence(result.report))}};
  if (!result.report.finding) {
    return sections;
  }
  const Finding& finding = *result.report.finding;
  if (!finding.outcome.detail.empty()) {
    sections.front().paragraphs = {printable(finding.outcome.detail)};
  }
  if (result.failing) {
    add_failing_board(result, medium, sections);
  }
  if (!finding.outcome.prints.empty()) {
    sections.push_back({result.failing ? "Its output" : "", as_excerpt(finding.outcome.prints)});
  }
  if (finding.mistake != nullptr) {
    sections.push_back({.heading = fmt::format("The mistake: {}", finding.mistake->id),
                        .paragraphs = {std::string(finding.mistake->lesson)}});
  } else if (!finding.repeats) {
    sections.push_back(
        {.paragraphs = {"It does not fail in the same way every time. Look for chance, "
                        "a value that is never set, or a run close to a limit."}});
  }
  return sections;
}

Json to_json(const JudgeResult& result) {
  const Report& report = result.report;
  Json json{{"verdict", id_of(report.verdict())},
            {"passed", report.passed},
            {"total", report.total},
            {"seed", result.seed}};
  if (const auto& finding = report.finding) {
    const auto& original = report.original;
    const judge::Mistake* const mistake = finding->mistake;
    json.update({{"board", original ? Json(finding->board) : Json()},
                 {"original", original ? Json(original->board) : Json()},
                 {"family", original ? Json(original->family) : Json()},
                 {"expected",
                  original ? Json(result.failing->search.rolls_to.back().value_or(-1)) : Json()},
                 {"got", text::or_null(finding->outcome.answer)},
                 {"mistake", mistake != nullptr ? Json(mistake->id) : Json()},
                 {"lesson", mistake != nullptr ? Json(mistake->lesson) : Json()},
                 {"after", finding->after},
                 {"detail", finding->outcome.detail},
                 {"prints", finding->outcome.prints}});
  }
  return json;
}

Json to_json(const judge::Case& test) {
  return {{"family", test.family}, {"board", test.board}, {"rolls", test.rolls}};
}

}  // namespace zigzag::view

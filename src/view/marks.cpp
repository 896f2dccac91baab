#include "view/marks.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "wording/words.hpp"

namespace zigzag::view {
namespace {

std::string verdict_of(const Json& mark) {
  return mark.at("verdict").is_null() ? "not-judged" : mark.at("verdict");
}

std::string joined(const Json& words) {
  return fmt::to_string(fmt::join(words.get<std::vector<std::string>>(), " and "));
}

/// The most telling thing that is known, on one line.
std::string fault_of(const Json& mark) {
  std::string fault = mark.value("error", "");
  if (!fault.empty() || mark.at("verdict") == "accepted") {
    fault = mark.value("slow", false) ? "slow" : fault;
  } else if (!mark.at("mistakes").empty()) {
    fault = joined(mark.at("mistakes"));
  } else if (!mark.at("line").is_null()) {
    fault = fmt::format("line {}: {}", mark.at("line").get<int>(), mark.value("detail", ""));
  } else if (!mark.at("parts").empty()) {
    fault = "in " + joined(mark.at("parts"));
  } else {
    fault = mark.value("detail", "");
    fault = fault.empty() && !mark.at("clues").empty() ? mark.at("clues").front().get<std::string>()
                                                       : fault;
  }
  fault = fault.substr(0, fault.find('\n'));
  if (const auto left = mark.value("not_run", std::int64_t{0}); left > 0) {
    fault += fmt::format(" (no time for {})", wording::count_of(left, "board"));
  }
  return fault;
}

/// Rounded down, so that only a right solution shows full marks.
double shown_score(const Json& mark) {
  return std::floor(mark.at("score").get<double>() * 10'000 + 1e-9) / 10'000;
}

/// A spreadsheet takes a field that starts as a formula does for one, unless a quote leads it.
std::string csv_field(const std::string& text) {
  std::string field = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char letter : text) {
    field.append(letter == '"' ? 2 : 1, letter);
  }
  return field + '"';
}

}  // namespace

Json mark_of(const std::string& file, const JudgeResult& result) {
  const judge::Report& report = result.report;
  Json mark{{"file", file},
            {"score", report.total == 0
                          ? 1
                          : static_cast<double>(report.right) / static_cast<double>(report.total)},
            {"not_run", report.not_run}};
  mark.update(to_json(result));
  return mark;
}

Json mark_of(const std::string& file, const std::string& error) {
  return {{"file", file}, {"score", nullptr}, {"verdict", nullptr}, {"error", error}};
}

std::string marks_table(std::span<const Json> marks) {
  std::size_t width = 4;
  for (const Json& mark : marks) {
    width = std::max(width, mark.at("file").get<std::string>().size());
  }
  const auto row = [width](auto file, auto verdict, auto score, auto fault) {
    std::string line =
        printable(fmt::format("{:{}}  {:13}  {:>7}  {}", file, width, verdict, score, fault));
    return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  };
  std::string text = row("File", "Verdict", "Score", "Fault");
  std::int64_t accepted = 0;
  for (const Json& mark : marks) {
    text += row(mark.at("file").get<std::string>(), verdict_of(mark),
                mark.at("score").is_null() ? "-" : fmt::format("{:.2f}%", 100 * shown_score(mark)),
                fault_of(mark));
    accepted += mark.at("verdict") == "accepted" ? 1 : 0;
  }
  return text + fmt::format("\n{} of {} accepted. For the whole story, judge one file alone.\n",
                            accepted, marks.size());
}

std::string marks_csv(std::span<const Json> marks) {
  std::string text = "file,verdict,score,fault\n";
  for (const Json& mark : marks) {
    text += fmt::format("{},{},{},{}\n", csv_field(mark.at("file")), verdict_of(mark),
                        mark.at("score").is_null() ? "" : fmt::to_string(shown_score(mark)),
                        csv_field(fault_of(mark)));
  }
  return text;
}

}  // namespace zigzag::view

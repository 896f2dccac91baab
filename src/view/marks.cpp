#include "view/marks.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "view/diagnosis.hpp"
#include "view/outcome.hpp"
#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::view {
namespace {

using judge::groups;
using wording::printable;

std::string verdict_of(const MarkRow& row) {
  return row.result ? id_of(row.result->report.verdict()) : "not-judged";
}

std::vector<int> fix_lines(const MarkRow& row) {
  const bool has_fix = row.result && row.result->search && row.result->search->fix;
  return has_fix ? row.result->search->fix->lines : std::vector<int>{};
}

/// The most telling thing that is known of a judged solution, on one line.
std::string fault_of(const JudgeResult& result) {
  if (!result.report.finding) {
    return result.report.is_slow ? "slow" : "";
  }
  const judge::Outcome& outcome = result.report.finding->outcome;
  const judge::Diagnosis& diagnosis = result.report.finding->diagnosis;
  const std::string& error = outcome.error.empty() ? outcome.detail : outcome.error;
  const std::string message = error.substr(0, error.find('\n'));
  if (diagnosis.fault) {
    return std::string(diagnosis.fault->mistake->id);
  }
  if (outcome.line) {
    return fmt::format("line {}: {}", *outcome.line, message);
  }
  if (!diagnosis.parts.empty()) {
    return "probably in " +
           wording::listed(to_json(diagnosis).at("parts").get<std::vector<std::string>>(), "and");
  }
  return message.empty() && !diagnosis.clues.empty() ? diagnosis.clues.front() : message;
}

std::string percent_of(const MarkRow& row) {
  return row.result ? fmt::format("{:.0f}%", 100 * row.mark.score()) : "-";
}

/// Empty for a group without boards.
std::string points_in(const MarkRow& row, std::size_t group) {
  const std::optional<bool> passed = row.result ? row.mark.passed[group] : std::nullopt;
  return passed ? std::to_string(*passed ? groups[group].points : 0) : "";
}

/// A spreadsheet takes a field that starts as a formula does for one, unless a quote leads it.
std::string csv_field(const std::string& text) {
  const std::string shown = printable(text);
  const bool is_formula = shown.find_first_of("=+-@\t") == 0;
  return fmt::format("\"{}{}\"", is_formula ? "'" : "", wording::replaced(shown, "\"", "\"\""));
}

std::string student_column(const RowNames& names) {
  return printable(names.student) +
         (names.student_id ? fmt::format(" ({})", *names.student_id) : "");
}

/// Left out where it is the student's name too.
std::string file_column(const RowNames& names) {
  return names.own_name == names.student ? "" : printable(names.own_name);
}

std::size_t width_of(const std::string& text) {
  constexpr std::ptrdiff_t widest = 40;
  const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  return static_cast<std::size_t>(
      std::min(widest, std::count_if(text.begin(), text.end(), starts_character)));
}

}  // namespace

Json to_json(const MarkRow& row) {
  Json json{{"student", row.names.student},
            {"student_id", or_null(row.names.student_id)},
            {"file", row.names.file}};
  if (!row.result) {
    json.update({{"score", nullptr},
                 {"groups", nullptr},
                 {"verdict", nullptr},
                 {"fix", nullptr},
                 {"error", row.error}});
    return json;
  }
  json["score"] = row.mark.score();
  for (std::size_t group = 0; group < groups.size(); ++group) {
    json["groups"][std::string(groups[group].id)] = or_null(row.mark.passed[group]);
  }
  json.update(to_json(*row.result));
  return json;
}

std::string csv_heading() {
  std::string heading = "student,student_id,file,verdict,score,";
  for (const judge::Group& group : groups) {
    heading += fmt::format("{},", group.id);
  }
  return heading + "fix,fault,error\n";
}

std::string csv_line(const MarkRow& row) {
  const auto& [student, id, file, own_name] = row.names;
  std::vector<std::string> fields{csv_field(student), id ? std::to_string(*id) : "",
                                  csv_field(file), verdict_of(row),
                                  row.result ? fmt::format("{:.4g}", row.mark.score()) : ""};
  for (std::size_t group = 0; group < groups.size(); ++group) {
    fields.push_back(points_in(row, group));
  }
  fields.push_back(fmt::to_string(fmt::join(fix_lines(row), " ")));
  fields.push_back(csv_field(row.result ? fault_of(*row.result) : ""));
  fields.push_back(csv_field(row.error));
  return fmt::format("{}\n", fmt::join(fields, ","));
}

std::string feedback_text(const MarkRow& row, const std::string& settings,
                          const wording::Spelling& spelling) {
  Sections sections{
      {.verbatim = fmt::format("Student: {}\nFile: {}\n", printable(row.names.student),
                               printable(row.names.own_name))}};
  if (!row.result) {
    sections.push_back({.heading = "Not judged, so there is no mark yet",
                        .paragraphs = {wording::as_sentence(printable(row.error))}});
  } else {
    Section& mark = sections.emplace_back(Section{"Mark: " + percent_of(row)});
    for (std::size_t group = 0; group < groups.size(); ++group) {
      const auto& [id, points, boards] = groups[group];
      if (row.mark.passed[group]) {
        mark.verbatim += paragraph(
            boards, fmt::format("  {:9}{:>2} of {}  ", id, points_in(row, group), points));
      }
    }
    mark.paragraphs = {"A group's points are earned only if all its boards are right."};
    const Sections report = spelt(to_sections(*row.result, Medium::plain), spelling);
    sections.insert(sections.end(), report.begin(), report.end());
  }
  sections.push_back({.verbatim = settings + '\n'});
  return wording::printable_lines(to_text(sections));
}

std::string marking_scheme() {
  std::string table = "| group | points | boards |\n|---|--:|---|\n";
  for (const auto& [id, points, boards] : groups) {
    table += fmt::format("| `{}` | {} | {} |\n", id, points, boards);
  }
  return table;
}

MarksTable::MarksTable(std::vector<RowNames> rows) : rows_(std::move(rows)) {
  for (const RowNames& names : rows_) {
    student_width_ = std::max(student_width_, width_of(student_column(names)));
    file_width_ = std::max(file_width_, width_of(file_column(names)));
  }
}

std::string MarksTable::heading() const {
  return fmt::format("{:{}}  {:{}}  {:13}  Score  Fault\n", "Student", student_width_, "File",
                     file_width_, "Verdict");
}

std::string MarksTable::line(const MarkRow& row) const {
  std::string fault = row.result ? fault_of(*row.result) : row.error;
  if (const std::vector<int> lines = fix_lines(row); !lines.empty()) {
    fault += fmt::format(" (mended at line {})", fmt::join(lines, ", "));
  }
  const std::string line = fmt::format("{:{}}  {:{}}  {:13}  {:>5}  {}", student_column(row.names),
                                       student_width_, file_column(row.names), file_width_,
                                       verdict_of(row), percent_of(row), printable(fault));
  return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
}

std::string MarksTable::summary(std::size_t accepted,
                                const std::optional<std::string>& feedback_folder) const {
  const std::string several = students_with_several();
  return fmt::format("\n{} of {} accepted. {}\n{}", accepted, rows_.size(),
                     feedback_folder ? "The reports are in " + printable(*feedback_folder)
                                     : "For each one's report, add --feedback DIR.",
                     several.empty() ? "" : paragraph(wording::as_sentence(several)));
}

std::string MarksTable::students_with_several() const {
  std::vector<std::string> students;
  for (std::size_t index = 1; index < rows_.size(); ++index) {
    const RowNames& one = rows_[index - 1];
    const RowNames& next = rows_[index];
    // Files that are students themselves share a name only by chance.
    const bool is_same = one.student == next.student && one.student_id == next.student_id &&
                         one.own_name != one.student;
    if (is_same && (students.empty() || students.back() != printable(one.student))) {
      students.push_back(printable(one.student));
    }
  }
  return students.empty() ? ""
                          : "more than one solution came from " + wording::listed(students, "and");
}

}  // namespace zigzag::view

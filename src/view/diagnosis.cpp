#include "view/diagnosis.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

#include "board/matrix.hpp"
#include "text/writer.hpp"
#include "wording/words.hpp"

namespace zigzag::view {
namespace {

using judge::Fault;
using judge::Part;

struct PartWords {
  std::string_view id;
  std::string_view where;  ///< It follows "The fault is in".
};

const PartWords& words_for(Part part) {
  static constexpr std::array<PartWords, 7> words{{
      {"numbering", "how it numbers the cells"},
      {"rolls", "which rolls it tries"},
      {"shortcuts", "what it does on a snake or ladder"},
      {"search", "the order of its search, or its visited marks"},
      {"counting", "how it counts the rolls"},
      {"goal", "how it finds the goal, or answers without it"},
      {"state", "what it keeps between calls"},
  }};
  return words.at(static_cast<std::size_t>(part));
}

/// The cell that a model takes each place of the matrix for, by that place's true number.
std::map<Cell, Cell> believed_cells(const judge::Model& model, Cell side) {
  std::map<Cell, Cell> believed;
  for (Cell cell = 1; cell <= side * side; ++cell) {
    const Position place = model.position_of(cell, side);
    if (std::min(place.row, place.column) >= 0 && std::max(place.row, place.column) < side) {
      believed.emplace(Numbering{side, side}.cell_at(place), cell);
    }
  }
  return believed;
}

std::string numberings_side_by_side(const std::map<Cell, Cell>& believed, Cell side) {
  const Cell width = std::max<Cell>(4 * side + 4, 18);
  std::string text = fmt::format("  {:{}}{}\n", "Its numbering", width, "The true one");
  for (Cell row = 0; row < side; ++row) {
    std::string own;
    std::string right;
    for (Cell column = 0; column < side; ++column) {
      const Cell cell = Numbering{side, side}.cell_at({row, column});
      own +=
          fmt::format("{:>3} ", believed.contains(cell) ? fmt::to_string(believed.at(cell)) : "-");
      right += fmt::format("{:>3} ", cell);
    }
    right.pop_back();
    text += fmt::format("  {:{}}{}\n", own, width, right);
  }
  return text;
}

/// For a fault that misplaces cells: one that matters on the board, and the whole numbering.
void add_numbering(const Fault& fault, const Matrix& board, Sections& sections) {
  const Cell side = std::ssize(board);
  const std::map<Cell, Cell> believed = believed_cells(fault.model, side);
  std::vector<Cell> cells;
  for (const Shortcut shortcut : shortcuts_in(board)) {
    cells.push_back(shortcut.from);
  }
  for (const auto& [cell, taken_for] : believed) {
    cells.push_back(cell);
  }
  for (const Cell cell : cells) {
    if (believed.contains(cell) && believed.at(cell) != cell) {
      const auto [row, column] = Numbering{side, side}.position_of(cell);
      std::vector<std::string>& paragraphs = sections.back().paragraphs;
      paragraphs.insert(
          paragraphs.begin(),
          fmt::format("It takes row {}, column {} for cell {}. That is cell {}. "
                      "(This is board[{}][{}] when n is {}.)",
                      row + 1, column + 1, believed.at(cell), cell, row, column, side));
      if (constexpr Cell widest = 9; side <= widest) {
        sections.push_back({.verbatim = numberings_side_by_side(believed, side)});
      }
      return;
    }
  }
}

void add_fault(const Fault& fault, const judge::Finding& finding, Sections& sections) {
  const bool has_own_board = finding.diagnosis.faults.size() > 1 && !fault.board.empty();
  const char* const lead = finding.diagnosis.faults.size() == 1        ? "The fault"
                           : &fault == finding.diagnosis.faults.data() ? "One fault"
                                                                       : "Another";
  sections.push_back(
      {.heading = fmt::format("{} is in {} ({})", lead, words_for(fault.mistake->part).where,
                              fault.mistake->id),
       .paragraphs = {std::string(fault.mistake->lesson)}});
  if (has_own_board) {
    sections.back().paragraphs.push_back(
        fmt::format("It shows on {}: expected {}, got {}.", text::write_matrix(fault.board),
                    fault.expected, fault.answer ? fmt::to_string(*fault.answer) : "no number"));
  }
  add_numbering(fault, has_own_board ? fault.board : finding.board, sections);
}

}  // namespace

void add_diagnosis(const judge::Finding& finding, Sections& sections) {
  const judge::Diagnosis& diagnosis = finding.diagnosis;
  for (const Fault& fault : diagnosis.faults) {
    add_fault(fault, finding, sections);
  }
  if (!diagnosis.faults.empty() || diagnosis.clues.empty() || finding.board.empty()) {
    return;
  }
  std::vector<std::string> places;
  for (const Part part : diagnosis.parts) {
    places.push_back(fmt::format("in {}", words_for(part).where));
  }
  sections.push_back(
      {.heading = places.empty() ? "Clues" : "Look for the fault " + wording::listed(places, "and"),
       .paragraphs = diagnosis.clues});
  if (!finding.repeats) {
    sections.back().paragraphs.emplace_back(
        "Look for chance, a value that is never set, or a run close to a limit.");
  }
}

Json to_json(const judge::Diagnosis& diagnosis) {
  Json json{{"parts", Json::array()}, {"mistakes", Json::array()}, {"clues", diagnosis.clues}};
  for (const Part part : diagnosis.parts) {
    json["parts"].push_back(words_for(part).id);
  }
  for (const Fault& fault : diagnosis.faults) {
    json["mistakes"].push_back(fault.mistake->id);
  }
  return json;
}

}  // namespace zigzag::view

#include "tasks/draw.hpp"

#include <array>

#include "board/limits.hpp"

namespace zigzag::tasks {

Fields DrawRequest::fields() {
  return Fields{
             options::flag({"route", "Show a shortest route, with its rolls numbered"},
                           style.route),
             options::flag({"heat", "Shade each cell by its fewest rolls"}, style.heat),
             options::choice(
                 {"paper", "Fit a sheet of paper", "SIZE", "Paper"},
                 {{"a4", "A4"}, {"a3", "A3"}, {"letter", "Letter"}},
                 [this](std::size_t index) {
                   style.paper =
                       std::array<view::Point, 3>{{{210, 297}, {297, 420}, {215.9, 279.4}}}.at(
                           index);
                 }),
             options::number({"columns", "Cells in a row", "C"}, columns, 1, max_studied_cells)} +
         captions.fields() + reading.fields();
}

DrawResult run(const DrawRequest& request, text::Source& source) {
  text::Sheet sheet = request.reading.one_board(source, "draw");
  if (request.columns > sheet.board.cells()) {
    throw OptionError(fmt::format("{0}: a board of {1} cells has 1 to {1} columns, not {2}",
                                  wording::mention("columns"), sheet.board.cells(),
                                  *request.columns));
  }
  sheet.columns = request.columns.value_or(sheet.columns);
  request.captions.apply(sheet);
  return {view::to_svg({sheet, explain::explain(sheet.board)}, request.style)};
}

}  // namespace zigzag::tasks

#include "view/draw/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "board/dice.hpp"
#include "options/rules.hpp"
#include "view/draw/figures.hpp"
#include "view/draw/frame.hpp"
#include "view/draw/labels.hpp"
#include "view/draw/layout.hpp"
#include "view/draw/overlays.hpp"
#include "view/svg/document.hpp"

namespace zigzag::embedded {
extern const std::string_view board_css;
extern const std::string_view save_ink_css;
extern const std::string_view shapes_svg;
}  // namespace zigzag::embedded

namespace zigzag::view {
namespace {

/// Paints from the back to the front. Text comes last, so that nothing covers it.
class Painter {
 public:
  Painter(const Explained& result, const DrawStyle& style) : result_(result), style_(style) {}

  Drawing paint() {
    const std::vector<Step> route = style_.route ? result_.marked() : std::vector<Step>{};
    svg_.include(embedded::shapes_svg);
    paint_cells();
    paint_fences();
    paint_arrows();
    paint_tabs();
    paint_figures();
    paint_turns();
    draw_track(svg_, layout_, route, board_.cells());
    if (layout_.is_plain()) {
      paint_targets();
    }
    labels_.draw(svg_, style_.heat || style_.route);
    paint_numbers();
    draw_roll_numbers(svg_, layout_, route);
    svg_.include(frame_.content.markup());
    const auto paper =
        style_.paper ? std::optional(frame_.view.size * frame_.millimetres) : std::nullopt;
    const std::string style_sheet =
        fmt::format("{}{}", embedded::board_css, style_.save_ink ? embedded::save_ink_css : "");
    return {svg_document(svg_, frame_.view, title_of(sheet_), style_sheet, paper), notes()};
  }

 private:
  [[nodiscard]] std::vector<std::string> notes() const {
    std::vector<std::string> notes;
    if (const auto complaint = labels_.complaint(style_.paper.value_or(papers[0]))) {
      notes.push_back(*complaint);
    }
    if (strands_tokens(board_.rules()) && result_.search.rolls_to.rbegin()[1]) {
      notes.push_back(options::stranding_advice(board_.cells()));
    }
    return notes;
  }

  /// Each row has a hue of its own, in two tints.
  void paint_cells() {
    constexpr Cell hues = 6;
    std::map<Cell, std::string> styles{{board_.rules().start, "start"}, {board_.cells(), "goal"}};
    for (const auto [from, to] :
         layout_.is_plain() ? board_.shortcuts() : std::vector<Shortcut>{}) {
      styles[from] = to > from ? "up" : "down";
    }
    svg_.open("g", {{"class", "cells"}, {"id", "cells"}});
    for (Cell cell = 1; cell <= board_.cells(); ++cell) {
      const Cell tint = (cell - 1) / sheet_.columns % hues * 2 + cell % 2;
      styles.emplace(cell, layout_.is_plain() ? "blank" : fmt::format("tint-{}", tint));
      svg_.rect(style_.heat ? heat_.style_of(cell) : styles[cell], layout_.box(cell));
    }
    svg_.close("g");
  }

  /// Fences every edge that a token does not cross, which shows the way that the numbers wind.
  void paint_fences() {
    const Numbering numbering = sheet_.numbering();
    for (Cell cell = 1; cell <= board_.cells(); ++cell) {
      const auto [row, column] = numbering.position_of(cell);
      const auto fence = [&](Position beyond, Point from, Point to) {
        const bool is_open = (cell > 1 && beyond == numbering.position_of(cell - 1)) ||
                             (cell < board_.cells() && beyond == numbering.position_of(cell + 1));
        if (!is_open) {
          svg_.line("fence", layout_.box(cell).at(from), layout_.box(cell).at(to));
        }
      };
      fence({row - 1, column}, {0, 0}, {1, 0});
      fence({row, column - 1}, {0, 0}, {0, 1});
      fence({row, column + 1}, {1, 0}, {1, 1});
      if (row == numbering.rows - 1) {
        fence({row + 1, column}, {0, 1}, {1, 1});
      }
    }
  }

  /// On the edge from each cell to the next in its row, clear of the labels.
  void paint_arrows() {
    for (Cell cell = 1; cell < board_.cells(); ++cell) {
      if (cell % sheet_.columns != 0) {
        const Box box = layout_.box(cell);
        const Point step = layout_.box(cell + 1).corner - box.corner;
        svg_.use("onward", box.at({step.x > 0 ? 1.0 : 0.0, 0}) + Point{0, 16}, step.degrees(), 1.1);
      }
    }
  }

  /// The arrow up from each row's end, where figures cross it least, and on top of them.
  void paint_turns() {
    constexpr std::array<double, 3> shares{0.7, 0.88, 0.52};
    for (Cell cell = sheet_.columns; cell < board_.cells(); cell += sheet_.columns) {
      const auto place = [&](double share) { return layout_.box(cell).at({share, 0}); };
      const auto cover = [&](double share) {
        return layout_.cover_of({place(share) - Point{10, 10}, {20, 20}});
      };
      const double clearest =
          *std::min_element(shares.begin(), shares.end(),
                            [&](double one, double other) { return cover(one) < cover(other); });
      svg_.use("onward", place(clearest), -90, 1.1);
    }
  }

  void paint_tabs() {
    const Box start = layout_.box(0);
    const Box goal{layout_.box(board_.cells()).corner - Point{0, Layout::tab_height}, start.size};
    svg_.open("g", {{"class", "tabs"}});
    svg_.rect("start", start);
    svg_.rect("goal", goal);
    svg_.close("g");
    svg_.use("pointer", start.middle() - Point{35, 0}, -90, 0.85);
    svg_.text("tab-name", start.middle() + Point{10, 0}, 18, "START");
    svg_.use("star", goal.middle() - Point{32, 0}, 0, 0.9);
    svg_.text("tab-name", goal.middle() + Point{12, 0}, 18, "GOAL");
  }

  void paint_figures() {
    const std::vector<Layout::Figure>& figures = layout_.figures();
    for (const auto& [is_ladder, from, to] : figures) {
      if (is_ladder) {
        draw_ladder(svg_, from, to);
      }
    }
    // The highest snake goes first, so that no body lies on a lower one's head.
    std::size_t snakes = 0;
    std::for_each(figures.rbegin(), figures.rend(), [&](const Layout::Figure& figure) {
      if (!figure.is_ladder) {
        draw_snake(svg_, figure.from, figure.to, snakes++);
      }
    });
  }

  void paint_targets() {
    for (const auto [from, to] : board_.shortcuts()) {
      const std::string target = fmt::to_string(to);
      const bool has_label = sheet_.labels.contains(from);
      const double size = has_label || target.size() > 3 ? 23 : 33;
      const double width = 0.6 * size * static_cast<double>(target.size()) + 26;
      const Point middle = layout_.box(from).middle() + Point{0, has_label ? -3.0 : 7.0};
      if (style_.heat || style_.route) {
        svg_.rect(to > from ? "up" : "down",
                  {middle - Point{width / 2, size / 2 + 2}, {width, size + 4}}, 8);
      }
      svg_.use("pointer", middle - Point{width / 2 - 12, 0}, to > from ? -90 : 90, size / 27);
      svg_.text("target", middle + Point{10, 0}, size, target);
    }
  }

  void paint_numbers() {
    // Many columns make small cells, so their numbers take all the room that a disc leaves.
    const bool has_small_cells = sheet_.columns > 12;
    const double most_that_fits = board_.cells() < 1000 ? 27 : 21;
    const double size = has_small_cells ? most_that_fits : 22;
    for (Cell cell = 1; cell <= board_.cells(); ++cell) {
      const std::string number = fmt::to_string(cell);
      const Box box{layout_.box(cell).corner + Point{has_small_cells ? 11.0 : 15.0, 4},
                    {0.56 * size * static_cast<double>(number.size()), size + 3}};
      if (style_.heat || style_.route || layout_.cover_of(box) > 0) {
        svg_.text("number-halo", box.middle(), size, number);
      }
      svg_.text("number", box.middle(), size, number);
    }
  }

  const Explained& result_;
  const text::Sheet& sheet_ = result_.sheet;
  const Board& board_ = sheet_.board;
  DrawStyle style_;
  Frame frame_ = frame_of(result_, style_);
  Layout layout_{sheet_, frame_.cell_size};
  Labels labels_{sheet_, layout_, frame_.millimetres};
  Heat heat_{result_.search};
  Svg svg_;
};

}  // namespace

Drawing draw(const Explained& result, const DrawStyle& style) {
  return Painter(result, style).paint();
}

}  // namespace zigzag::view

#include "view/draw/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "options/rules.hpp"
#include "view/draw/figures.hpp"
#include "view/draw/layout.hpp"
#include "view/draw/overlays.hpp"
#include "view/svg/document.hpp"
#include "view/svg/text_block.hpp"

namespace zigzag::embedded {
extern const std::string_view board_css;
extern const std::string_view shapes_svg;
}  // namespace zigzag::embedded

namespace zigzag::view {
namespace {

/// Paints from the back to the front. Text comes last, so that nothing covers it.
class Drawing {
 public:
  Drawing(const Explained& result, const DrawStyle& style) : result_(result), style_(style) {}

  std::string paint() {
    const std::vector<Step> route = style_.route ? result_.marked() : std::vector<Step>{};
    svg_.include(embedded::shapes_svg);
    paint_cells();
    paint_fences();
    paint_tabs();
    if (!layout_.is_plain()) {
      paint_figures();
    }
    draw_track(svg_, layout_, route, board_.cells());
    if (layout_.is_plain()) {
      paint_targets();
    }
    paint_labels();
    paint_numbers();
    draw_roll_numbers(svg_, layout_, route);
    const Box view = paint_surroundings();
    return svg_document(svg_, view, sheet_.title.empty() ? "Snakes and ladders" : sheet_.title,
                        embedded::board_css, style_.paper);
  }

 private:
  void paint_cells() {
    std::vector<std::string> styles;
    for (Cell cell = 0; cell <= board_.cells(); ++cell) {
      styles.emplace_back(cell % 2 == 1 && !layout_.is_plain() ? "odd" : "even");
    }
    if (layout_.is_plain()) {
      for (const auto [from, to] : board_.shortcuts()) {
        styles[static_cast<std::size_t>(from)] = to > from ? "up" : "down";
      }
    }
    styles[static_cast<std::size_t>(board_.rules().start)] = "start";
    styles.back() = "goal";
    for (Cell cell = 1; cell <= board_.cells(); ++cell) {
      svg_.rect(
          "cell " + (style_.heat ? heat_.style_of(cell) : styles[static_cast<std::size_t>(cell)]),
          layout_.box(cell));
    }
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
          const Point corner = layout_.box(cell).corner;
          svg_.line("fence", corner + from * Layout::side, corner + to * Layout::side);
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

  void paint_tabs() {
    const Box start = layout_.box(0);
    svg_.rect("tab start", start);
    svg_.use("pointer", start.middle() - Point{35, 0}, -90, 0.85);
    svg_.text("tab-name", start.middle() + Point{10, 0}, 18, "START");
    const Box goal{layout_.box(board_.cells()).corner - Point{0, Layout::tab_height}, start.size};
    svg_.rect("tab goal", goal);
    svg_.use("star", goal.middle() - Point{32, 0}, 0, 0.9);
    svg_.text("tab-name", goal.middle() + Point{12, 0}, 18, "GOAL");
  }

  void paint_figures() {
    std::vector<Shortcut> shortcuts = board_.shortcuts();
    for (const auto [from, to] : shortcuts) {
      if (to > from) {
        draw_ladder(svg_, layout_.anchor(from), layout_.anchor(to));
      }
    }
    // The highest snake goes first, so that no body lies on a lower one's head.
    std::reverse(shortcuts.begin(), shortcuts.end());
    std::size_t snakes = 0;
    for (const auto [from, to] : shortcuts) {
      if (to < from) {
        draw_snake(svg_, layout_.anchor(from), layout_.anchor(to), snakes++);
      }
    }
  }

  void paint_targets() {
    for (const auto [from, to] : board_.shortcuts()) {
      const std::string target = fmt::to_string(to);
      const bool has_label = sheet_.labels.contains(from);
      const double size = has_label || target.size() > 3 ? 23 : 33;
      const double width = 0.6 * size * static_cast<double>(target.size()) + 26;
      const Point middle = layout_.box(from).corner + Point{50, has_label ? 47.0 : 57.0};
      if (style_.heat || style_.route) {
        svg_.rect(to > from ? "up" : "down",
                  {middle - Point{width / 2, size / 2 + 2}, {width, size + 4}}, 8);
      }
      svg_.use("pointer", middle - Point{width / 2 - 12, 0}, to > from ? -90 : 90, size / 27);
      svg_.text("target", middle + Point{10, 0}, size, target);
    }
  }

  void paint_labels() {
    for (const auto& [cell, label] : sheet_.labels) {
      const Box space = layout_.label_space(cell);
      const TextBlock block(label, space.size, 18);
      if (block.size().x > 0) {
        const Point plate = block.size() + Point{5, 4};
        svg_.rect("plate", {space.middle() - plate * 0.5, plate}, 5);
        block.draw(svg_, "label", space.middle());
      }
    }
  }

  void paint_numbers() {
    // Many columns make small cells, so their numbers take all the room that a disc leaves.
    const double size = sheet_.columns <= 12 ? 19 : board_.cells() < 1000 ? 27 : 21;
    for (Cell cell = 1; cell <= board_.cells(); ++cell) {
      const std::string number = fmt::to_string(cell);
      const double height = std::max(25.0, size + 2);
      const double width = std::min(13 * size / 19 * static_cast<double>(number.size()) + 7, 59.0);
      const Box plate{layout_.box(cell).corner + Point{4, 4}, {std::max(height, width), height}};
      svg_.rect("plate", plate, height / 2);
      svg_.text("number", plate.middle(), size, number);
    }
  }

  /// Adds the title above and the captions below, and returns the bounds of it all.
  Box paint_surroundings() {
    const double middle = layout_.size().x / 2;
    const double width = std::max({layout_.size().x, layout_.size().y / 2, 300.0});
    const double scale = std::max(width / 1000, std::min(0.75, width / Heat::legend_size.x));
    double top = -Layout::tab_height;
    double bottom = layout_.size().y + Layout::tab_height;
    if (!sheet_.title.empty()) {
      const TextBlock title(sheet_.title, {0.88 * width, 110 * scale}, 52 * scale);
      top -= title.size().y + 8 * scale;
      title.draw(svg_, "title", {middle, top + title.size().y / 2});
    }
    for (const std::string& text : captions()) {
      const TextBlock caption(text, {width, width}, std::max(19 * scale, 11.0));
      bottom += 10 * scale + caption.size().y;
      caption.draw(svg_, "caption", {middle, bottom - caption.size().y / 2});
    }
    if (style_.heat) {
      heat_.draw_legend(svg_, {middle, bottom + 10 * scale}, scale);
      bottom += (10 + Heat::legend_size.y) * scale;
    }
    const double margin = 28 * scale;
    return {{middle - width / 2 - margin, top - margin},
            {width + 2 * margin, bottom - top + 2 * margin}};
  }

  [[nodiscard]] std::vector<std::string> captions() const {
    std::vector<std::string> captions{
        layout_.is_plain() ? "▲ is a ladder and ▼ a snake, to the cell that it names." : "",
        options::rules_of_play(board_.rules()), style_.route ? route_caption(result_) : ""};
    std::erase(captions, "");
    return captions;
  }

  const Explained& result_;
  const text::Sheet& sheet_ = result_.sheet;
  const Board& board_ = sheet_.board;
  DrawStyle style_;
  Layout layout_{sheet_};
  Heat heat_{result_.search};
  Svg svg_;
};

}  // namespace

std::string to_svg(const Explained& result, const DrawStyle& style) {
  return Drawing(result, style).paint();
}

}  // namespace zigzag::view

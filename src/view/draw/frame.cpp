#include "view/draw/frame.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "options/rules.hpp"
#include "view/draw/layout.hpp"
#include "view/draw/overlays.hpp"
#include "view/svg/text_block.hpp"

namespace zigzag::view {
namespace {

/// Lines of words, in units of which an upright page is 1,000 wide. It grows downward.
struct Band {
  double width;
  double height = 0;
  Svg svg{};

  void add(std::string_view style, const TextBlock& block) {
    block.draw(svg, style, {width / 2, height + block.size().y / 2});
    height += block.size().y;
  }

  void place(Svg& onto, Point top_middle, double scale) const {
    onto.open(
        "g", {{"transform",
               fmt::format("translate({}) scale({:.4f})",
                           svg_numbers({top_middle.x - scale * width / 2, top_middle.y}), scale)}});
    onto.include(svg.markup());
    onto.close("g");
  }
};

std::vector<std::string> steps_of_play(const Board& board, bool is_plain) {
  using options::Stage;
  const auto step = [&](Stage stage, const std::string& always) {
    const std::string rules = options::rules_of_play(board.rules(), stage);
    return rules.empty() ? always : always + ' ' + rules;
  };
  return {step(Stage::setting_up, board.rules().start == 0 ? "Each player takes a token."
                                                           : "Each player puts a token on cell 1."),
          step(Stage::rolling, "Take turns to roll, and count on along the arrows."),
          step(Stage::landing,
               is_plain ? "Land on ▲ or ▼? Go to the cell that it names."
                        : "Land at the foot of a ladder? Climb up! On a snake's head? Slide down!"),
          step(Stage::finishing, fmt::format("The first to reach {} wins.", board.cells()))};
}

void add_how_to_play(Band& band, const std::vector<std::string>& steps) {
  const double top = band.height + 10;
  Svg words;
  words.text("heading", {22, top + 27}, 27, "How to play");
  double y = top + 47;
  for (int number = 0; const std::string& step : steps) {
    const TextBlock block(step, {0.92 * (band.width - 80), 200}, 21);
    words.circle("step-disc", {35, y + 13}, 12);
    words.text("order", {35, y + 13}, 17, fmt::to_string(++number));
    block.draw(words, "step", {56, y + block.size().y / 2});
    y += block.size().y + 3;
  }
  band.height = y + 10;
  band.svg.rect("panel", {{2, top}, {band.width - 4, band.height - top - 2}}, 16);
  band.svg.include(words.markup());
}

Band header_of(const text::Sheet& sheet, const DrawStyle& style, double width) {
  Band band{width};
  if (style.paper || !sheet.title.empty()) {
    band.add("title", TextBlock(title_of(sheet), {0.8 * width, 120}, 56));
    band.height += 4;
  }
  return band;
}

Band footer_of(const Explained& result, const DrawStyle& style, double width) {
  const Board& board = result.sheet.board;
  const bool is_plain = Layout(result.sheet).is_plain();
  std::vector<std::string> captions;
  if (!style.paper) {
    captions = {is_plain ? "▲ is a ladder and ▼ a snake, to the cell that it names." : "",
                options::rules_of_play(board.rules())};
  }
  captions.push_back(style.route ? route_caption(result) : "");
  std::erase(captions, "");
  Band band{width};
  for (const std::string& caption : captions) {
    band.height += 10;
    band.add("caption", TextBlock(caption, {0.88 * width, width}, 19));
  }
  if (style.heat) {
    Heat(result.search).draw_legend(band.svg, {width / 2, band.height + 10});
    band.height += 10 + Heat::legend_size.y;
  }
  if (style.paper) {
    add_how_to_play(band, steps_of_play(board, is_plain));
  }
  return band;
}

Point grid_of(const text::Sheet& sheet) {
  const auto [rows, columns] = sheet.numbering();
  return {static_cast<double>(columns), static_cast<double>(rows)};
}

/// Puts the bands around a board of that size, and returns the bounds of it all.
Box surround(Frame& frame, Point board, const Band& header, const Band& footer, double scale) {
  const double top = -Layout::tab_height - header.height * scale;
  const double below = board.y + Layout::tab_height;
  header.place(frame.content, {board.x / 2, top}, scale);
  footer.place(frame.content, {board.x / 2, below}, scale);
  const double width = header.width * scale;
  return {{(board.x - width) / 2, top}, {width, below + footer.height * scale - top}};
}

Frame for_screen(const Explained& result, const DrawStyle& style) {
  const Point board = grid_of(result.sheet) * Layout::side;
  const double width = std::max({board.x, board.y / 2, 300.0});
  const double scale =
      std::max(width / 1000, std::min(0.75, width / (style.heat ? Heat::legend_size.x : 520)));
  Frame frame{{Layout::side, Layout::side}, {}, (papers[0].size.x - 2 * Paper::margin) / width};
  const Box all = surround(frame, board, header_of(result.sheet, style, width / scale),
                           footer_of(result, style, width / scale), scale);
  const Point margin = Point{28, 28} * scale;
  frame.view = {all.corner - margin, all.size + margin * 2};
  return frame;
}

Frame for_page(const Explained& result, const DrawStyle& style, Point page) {
  constexpr double longest_side = 1.7 * Layout::side;
  const Point usable = page - Point{2, 2} * Paper::margin;
  const double band_unit = std::min(usable.x, usable.y) / 1000;
  const Band header = header_of(result.sheet, style, usable.x / band_unit);
  const Band footer = footer_of(result, style, header.width);
  const Point room{usable.x, usable.y - (header.height + footer.height) * band_unit};
  const Point grid = grid_of(result.sheet);
  const double tabs = 2 * Layout::tab_height;
  const double unit =
      std::min(room.x / (grid.x * Layout::side), room.y / (grid.y * Layout::side + tabs));
  const Point cell{std::min(room.x / unit / grid.x, longest_side),
                   std::min((room.y / unit - tabs) / grid.y, longest_side)};
  Frame frame{cell, {}, unit};
  const Box all =
      surround(frame, {cell.x * grid.x, cell.y * grid.y}, header, footer, band_unit / unit);
  frame.view = {all.middle() - page * (0.5 / unit), page * (1 / unit)};
  return frame;
}

}  // namespace

Frame frame_of(const Explained& result, const DrawStyle& style) {
  if (!style.paper) {
    return for_screen(result, style);
  }
  const Point size = style.paper->size;
  Frame upright = for_page(result, style, size);
  Frame turned = for_page(result, style, {size.y, size.x});
  return std::move(turned.millimetres > upright.millimetres ? turned : upright);
}

std::string title_of(const text::Sheet& sheet) {
  return sheet.title.empty() ? "Snakes and ladders" : sheet.title;
}

}  // namespace zigzag::view

#include "view/draw/overlays.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "wording/words.hpp"

namespace zigzag::view {
namespace {

constexpr std::size_t shades = 9;

void draw_arrow(Svg& svg, std::string_view style, std::vector<Point> points) {
  const Point heading = (points.back() - points[points.size() - 2]).unit();
  points.back() = points.back() - heading * 10;
  svg.line(fmt::format("{}-edge", style), points);
  svg.line(style, points);
  svg.use("arrowhead", points.back(), heading.degrees());
}

}  // namespace

void draw_track(Svg& svg, const Layout& layout, std::span<const Step> route, Cell goal) {
  // Past a few, the jumps of a plain board would be the tangle that its style avoids.
  const bool shows_jumps = !layout.is_plain() || route.size() <= 20;
  // A plain board names targets at the anchors, so there the track runs below them.
  const auto place = [&layout](Cell cell) {
    return layout.is_plain() && cell > 0
               ? layout.box(cell).middle() + Point{0, layout.box(cell).size.y / 2 - 14}
               : layout.anchor(cell);
  };
  for (const Step& step : route) {
    // A roll that bounces goes to the goal and back, and one that is lost goes nowhere.
    const Cell farthest =
        step.landed == step.from ? step.from : std::min(step.from + step.roll, goal);
    std::vector<Point> points;
    for (Cell cell = step.from; cell < farthest; ++cell) {
      points.push_back(place(cell));
    }
    for (Cell cell = farthest; cell >= step.landed; --cell) {
      points.push_back(place(cell));
    }
    if (points.size() > 1) {
      draw_arrow(svg, "track", points);
    }
    if (step.to != step.landed && shows_jumps) {
      draw_arrow(svg, "jump", {place(step.landed), place(step.to)});
    }
  }
}

void draw_roll_numbers(Svg& svg, const Layout& layout, std::span<const Step> route) {
  int order = 0;
  for (const Step& step : route) {
    const std::string number = fmt::to_string(++order);
    const Point middle = layout.badge(step.landed);
    svg.circle("badge", middle, 16);
    svg.text("order", middle, number.size() <= 2 ? 19 : 42 / static_cast<double>(number.size()),
             number);
  }
}

std::string route_caption(const Explained& result) {
  if (result.replay) {
    return "Your route. Black discs count the rolls.";
  }
  const explain::Explanation& explanation = result.search;
  if (const auto& wall = explanation.wall) {
    return fmt::format("No route reaches the goal: cells {} to {} all lead back.", wall->first,
                       wall->last);
  }
  if (!explanation.route) {
    return "No route reaches the goal: two dice never make 1.";
  }
  constexpr std::size_t most_listed = 30;
  std::vector<int> rolls;
  for (const Step& step : *explanation.route) {
    rolls.push_back(step.roll);
  }
  const std::string list =
      rolls.size() > most_listed ? "" : fmt::format(" ({})", fmt::join(rolls, ", "));
  return fmt::format("A shortest route, in {}{}. Black discs count the rolls.",
                     wording::count_of(std::ssize(rolls), "roll"), list);
}

Heat::Heat(const explain::Explanation& explanation)
    : explanation_(explanation),
      layers_in_band_((explanation.layers.size() - 1) / shades + 1),
      bands_((explanation.layers.size() - 1) / layers_in_band_ + 1) {}

std::string Heat::style_of(Cell cell) const {
  const auto& rolls = explanation_.rolls_to[static_cast<std::size_t>(cell)];
  return rolls ? style_of_band(static_cast<std::size_t>(*rolls) / layers_in_band_) : "never";
}

std::string Heat::style_of_band(std::size_t band) const {
  return fmt::format("shade-{}", band * (shades - 1) / std::max<std::size_t>(bands_ - 1, 1));
}

void Heat::draw_legend(Svg& svg, Point top_middle) const {
  const Point swatch{legend_size.x / (shades + 1), 28};
  svg.text("caption", top_middle + Point{0, 14}, 19, "The fewest rolls to stop on a cell");
  Point corner = top_middle + Point{-swatch.x * static_cast<double>(bands_ + 1) / 2, 32};
  const auto add = [&](const std::string& style, const std::string& name) {
    svg.open("g", {{"class", "cells"}});
    svg.rect(style, {corner, swatch});
    svg.close("g");
    svg.text("caption", corner + Point{swatch.x / 2, 43}, name.size() > 7 ? 13 : 16, name);
    corner.x += swatch.x;
  };
  for (std::size_t band = 0; band < bands_; ++band) {
    const std::size_t first = band * layers_in_band_;
    const std::size_t last = std::min(first + layers_in_band_, explanation_.layers.size()) - 1;
    add(style_of_band(band),
        first == last ? fmt::to_string(first) : fmt::format("{}-{}", first, last));
  }
  add("never", "never");
}

}  // namespace zigzag::view

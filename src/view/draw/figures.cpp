#include "view/draw/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace zigzag::view {
namespace {

/// A snake's body, by the share of the way from its head to its tail.
struct Body {
  Point head;
  Point tail;
  double bend;  ///< 1 or -1.

  [[nodiscard]] double length() const { return (tail - head).length(); }

  [[nodiscard]] Point at(double share) const {
    const double half_waves = std::max(2.0, std::round(length() / 85));
    const double sway = std::min(snake_half_width - 9, length() / 11) * bend;
    return head + (tail - head) * share +
           (tail - head).sideways() * (sway * std::sin(share * half_waves * std::numbers::pi));
  }

  [[nodiscard]] Point forward(double share) const { return at(share) - at(share + 1e-4); }

  [[nodiscard]] double radius(double share) const {
    const double taper = std::min(1.0, (1 - share) * length() / std::min(0.7 * length(), 190.0));
    return 1 + 8 * std::sin(taper * std::numbers::pi / 2);
  }
};

}  // namespace

void draw_ladder(Svg& svg, Point foot, Point top) {
  const Point up = top - foot;
  const Point half_rung = up.sideways() * (ladder_half_width - 3.5);
  const int rungs = static_cast<int>(std::round(up.length() / 22));
  svg.open("g", {{"class", "ladder"}});
  for (int rung = 0; rung < rungs; ++rung) {
    const Point middle = foot + up * ((rung + 0.5) / rungs);
    for (const char* style : {"rung-edge", "rung"}) {
      svg.line(style, middle - half_rung, middle + half_rung);
    }
  }
  for (const Point offset : {half_rung, half_rung * -1}) {
    for (const char* style : {"rail-edge", "rail"}) {
      svg.line(style, foot + offset, top + offset);
    }
  }
  svg.close("g");
}

void draw_snake(Svg& svg, Point head, Point tail, std::size_t variety) {
  const Body body{head, tail, variety % 2 == 0 ? 1.0 : -1.0};
  const int pieces = static_cast<int>(body.length() / 6);
  std::vector<Point> outline;
  for (int piece = -pieces; piece <= pieces; ++piece) {
    // Up one flank from the head to the tail, and back along the other.
    const double share = 1 - std::abs(piece) / static_cast<double>(pieces);
    const double offset = body.radius(share) * ((piece > 0 ? 1 : 0) - (piece < 0 ? 1 : 0));
    outline.push_back(body.at(share) + body.forward(share).sideways() * offset);
  }
  svg.open("g", {{"class", "snake"}});
  svg.open("g", {{"class", fmt::format("skin-{}", variety % 4)}});
  svg.polygon("body", outline);
  for (int piece = 4; piece < pieces - 2; piece += 3) {
    const double share = piece / static_cast<double>(pieces);
    svg.circle("spot", body.at(share), 0.38 * body.radius(share));
  }
  svg.use("head", head, body.forward(8 / body.length()).degrees(), 0.95);
  svg.close("g");
  svg.close("g");
}

}  // namespace zigzag::view

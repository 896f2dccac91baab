#pragma once

// What the search adds to a drawn board.

#include <cstddef>
#include <span>
#include <string>

#include "view/draw/layout.hpp"
#include "view/explain/explained.hpp"
#include "view/svg/svg.hpp"

namespace zigzag::view {

/// A line along the cells that each roll passes, and dots along each shortcut that it takes.
void draw_track(Svg& svg, const Layout& layout, std::span<const Step> route, Cell goal);

/// The number of each roll, in the cell that it lands on. A later one covers an earlier.
void draw_roll_numbers(Svg& svg, const Layout& layout, std::span<const Step> route);

[[nodiscard]] std::string route_caption(const Explained& result);

/// Shades for the fewest rolls to each cell. Where layers outnumber shades, several share one.
class Heat {
 public:
  static constexpr Point legend_size{760, 90};

  /// The explanation must outlive this.
  explicit Heat(const explain::Explanation& explanation);

  [[nodiscard]] std::string style_of(Cell cell) const;

  /// Fills `legend_size`.
  void draw_legend(Svg& svg, Point top_middle) const;

 private:
  [[nodiscard]] std::string style_of_band(std::size_t band) const;

  const explain::Explanation& explanation_;
  std::size_t layers_in_band_;
  std::size_t bands_;
};

}  // namespace zigzag::view

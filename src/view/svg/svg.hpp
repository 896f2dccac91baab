#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "view/svg/point.hpp"

namespace zigzag::view {

/// Writes an SVG document. Every text and value is escaped, so none can become markup.
class Svg {
 public:
  struct Attribute {
    Attribute(std::string_view its_name, std::string_view text);
    Attribute(std::string_view its_name, double number);

    std::string_view name;
    std::string value;
  };
  using Attributes = std::initializer_list<Attribute>;

  void open(std::string_view tag, Attributes attributes);
  void close(std::string_view tag);
  void element(std::string_view tag, Attributes attributes, std::string_view text = "");

  /// Markup of the project's own, as it is.
  void include(std::string_view markup) { markup_ += markup; }

  // `style` is one class of the style sheet.
  void rect(std::string_view style, Box box, double rounding = 0);
  void circle(std::string_view style, Point middle, double radius);
  void line(std::string_view style, std::span<const Point> points);
  void line(std::string_view style, Point from, Point to);
  void polygon(std::string_view style, std::span<const Point> points);
  /// `at` is halfway up the digits.
  void text(std::string_view style, Point at, double size, std::string_view text);
  /// Places a shape from the definitions.
  void use(std::string_view id, Point at, double degrees = 0, double scale = 1);

  [[nodiscard]] const std::string& markup() const { return markup_; }

 private:
  void start_tag(std::string_view tag, Attributes attributes);

  std::string markup_;
};

/// The numbers as an attribute lists them.
[[nodiscard]] std::string svg_numbers(std::initializer_list<double> numbers);

}  // namespace zigzag::view

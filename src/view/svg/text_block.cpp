#include "view/svg/text_block.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "view/svg/letters.hpp"

namespace zigzag::view {
namespace {

using Line = TextBlock::Line;

/// What no line may break within.
struct Word {
  enum class Gap { none, space, line_end };

  Gap gap;  ///< Before it.
  Line letters{"", 0};
};

std::vector<Word> words_of(std::string_view text) {
  std::vector<Word> words;
  Word::Gap gap = Word::Gap::line_end;
  bool follows_ideograph = false;
  for (const Letter& letter : letters_of(text)) {
    if (letter.ends_line() || letter.is_space()) {
      gap = std::max(gap, letter.ends_line() ? Word::Gap::line_end : Word::Gap::space);
      continue;
    }
    const bool may_break = (follows_ideograph || letter.is_ideograph) && letter.may_start_line;
    if (gap != Word::Gap::none || may_break) {
      words.push_back({std::exchange(gap, Word::Gap::none)});
    }
    words.back().letters.text += letter.text;
    words.back().letters.width += letter.width;
    follows_ideograph = letter.is_ideograph;
  }
  return words;
}

std::vector<Line> wrap(const std::vector<Word>& words, double room) {
  constexpr double space_width = 0.28;
  std::vector<Line> lines;
  for (const auto& [gap, letters] : words) {
    const double added = letters.width + (gap == Word::Gap::space ? space_width : 0);
    if (gap == Word::Gap::line_end || lines.back().width + added > room) {
      lines.push_back(letters);
    } else {
      lines.back().text += (gap == Word::Gap::space ? " " : "") + letters.text;
      lines.back().width += added;
    }
  }
  return lines;
}

}  // namespace

TextBlock::TextBlock(std::string_view text, Point space, double largest_size, double narrowest)
    : room_(space.x), font_size_(largest_size) {
  const std::vector<Word> words = words_of(text);
  for (const Word& word : words) {
    font_size_ = std::min(font_size_, room_ / (word.letters.width * narrowest));
  }
  for (lines_ = wrap(words, room_ / font_size_); size().y > space.y;) {
    font_size_ *= 0.97;
    lines_ = wrap(words, room_ / font_size_);
  }
}

Point TextBlock::size() const {
  double width = 0;
  for (const Line& line : lines_) {
    width = std::max(width, line.width * font_size_);
  }
  return {std::min(width, room_), static_cast<double>(lines_.size()) * line_height * font_size_};
}

void TextBlock::draw(Svg& svg, std::string_view style, Point middle) const {
  Point at = middle + Point{0, (line_height * font_size_ - size().y) / 2};
  for (const auto& [text, ems] : lines_) {
    const double share = room_ / (ems * font_size_);
    const bool is_narrowed = share < 0.999;
    if (is_narrowed) {
      svg.open("g", {{"transform",
                      fmt::format("matrix({:.4f} 0 0 1 {:.2f} 0)", share, at.x * (1 - share))}});
    }
    svg.text(style, at, font_size_, text);
    if (is_narrowed) {
      svg.close("g");
    }
    at.y += line_height * font_size_;
  }
}

}  // namespace zigzag::view

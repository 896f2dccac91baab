#include "wording/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

namespace zigzag::wording {

std::string with_thousands(std::int64_t count) {
  return fmt::format("{}", fmt::group_digits(static_cast<std::uint64_t>(count)));
}

std::string readable(double number) {
  if (number >= 1e9) {
    std::string digits = fmt::format("{:.3g}", number);
    const std::size_t mark = digits.find('e');
    if (mark == std::string::npos) {
      return digits;
    }
    const std::string power = fmt::format("10^{}", std::stoi(digits.substr(mark + 1)));
    return digits.starts_with("1e") ? power : fmt::format("{} × {}", digits.substr(0, mark), power);
  }
  const bool is_whole = number >= 1'000 || number == std::round(number);
  return is_whole ? with_thousands(std::llround(number)) : fmt::format("{:.1f}", number);
}

std::string count_of(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_thousands(count), noun, count == 1 ? "" : "s");
}

std::string amount_of(double amount, std::string_view noun) {
  return fmt::format("{} {}{}", readable(amount), noun, amount == 1 ? "" : "s");
}

std::string percent(double chance) {
  if (chance > 0 && chance < 1e-6) {
    return "1 in " + readable(std::round(1 / chance));
  }
  return chance > 0.9999 && chance < 1 ? "over 99.99%" : fmt::format("{:.4g}%", 100 * chance);
}

std::string as_ranges(std::span<const Cell> cells) {
  std::vector<std::string> ranges;
  while (!cells.empty()) {
    std::size_t count = 1;
    while (count < cells.size() && cells[count] == cells[count - 1] + 1) {
      ++count;
    }
    ranges.push_back(count == 1 ? fmt::to_string(cells[0])
                                : fmt::format("{}-{}", cells[0], cells[count - 1]));
    cells = cells.subspan(count);
  }
  return fmt::to_string(fmt::join(ranges, ", "));
}

std::string listed(std::vector<std::string> items, std::string_view last_word) {
  if (items.size() > 1) {
    items[items.size() - 2] += fmt::format(" {} {}", last_word, items.back());
    items.pop_back();
  }
  return fmt::to_string(fmt::join(items, ", "));
}

std::string in_quotes(std::string_view text) {
  // fmt 8.1 has no {:?}, but it too quotes the strings of a list.
  const std::string list = fmt::format("{}", std::array{std::string(text)});
  return text == "\"" ? "'\"'" : list.substr(1, list.size() - 2);
}

std::string excerpt(std::string_view text) {
  const std::string start = fmt::format("{:.60}", text.substr(0, max_excerpt_bytes));
  return in_quotes(start.size() < text.size() ? start + "..." : start);
}

std::string as_sentence(std::string clause) {
  clause += clause.ends_with('.') ? "" : ".";
  clause.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(clause.front())));
  return clause;
}

std::string_view kind_of(Shortcut shortcut) {
  return shortcut.to > shortcut.from ? "ladder" : "snake";
}

}  // namespace zigzag::wording

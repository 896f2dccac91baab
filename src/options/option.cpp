#include "options/option.hpp"

#include <fmt/ranges.h>

#include <charconv>
#include <cmath>

#include "wording/words.hpp"

namespace zigzag::options {
namespace {

using wording::in_quotes;

std::string range_of(double least, double most) {
  const auto write = [](double number) {
    return number < 1 ? fmt::to_string(number) : wording::readable(number);
  };
  return std::isinf(most) ? write(least) + " or more" : write(least) + " to " + write(most);
}

std::string names_of(const Option& option) {
  std::vector<std::string> names;
  names.reserve(option.choices.size());
  for (const Choice& choice : option.choices) {
    names.push_back(choice.name);
  }
  return wording::listed(names, "or");
}

}  // namespace

std::int64_t parse_integer(std::string_view text) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc::result_out_of_range) {
    throw OptionError(in_quotes(text) + " is far past the limit");
  }
  if (error != std::errc{} || end != text.data() + text.size()) {
    throw OptionError("give a whole number in digits, not " + in_quotes(text));
  }
  return value;
}

double parse_number(std::string_view text, double least, double most) {
  const std::string digits(text);
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  if (digits.empty() || *end != '\0' || std::isnan(value)) {
    throw OptionError("give a number such as 2 or 0.5, not " + in_quotes(text));
  }
  if (value < least || value > most) {
    throw OptionError(fmt::format("{} is outside the limit of {}", text, range_of(least, most)));
  }
  return value;
}

std::int64_t parse_value(const Option& option, std::string_view text) {
  if (option.is_switch()) {
    return text == "true" ? 1 : 0;
  }
  if (option.kind == Kind::integer) {
    const std::int64_t value = parse_integer(text);
    static_cast<void>(parse_number(text, option.least, option.most));
    return value;
  }
  for (const Choice& choice : option.choices) {
    if (choice.name == text) {
      return &choice - option.choices.data();
    }
  }
  throw OptionError(fmt::format("choose {}, not {}", names_of(option), in_quotes(text)));
}

std::string full_help(const Option& option) {
  std::vector<std::string> notes;
  if (option.kind == Kind::choice) {
    notes.push_back(names_of(option));
  } else if (option.least < option.most && !std::isinf(option.most)) {
    notes.push_back(range_of(option.least, option.most));
  }
  if (!option.is_switch() && !option.preset.empty()) {
    notes.push_back("default " + option.preset);
  }
  return notes.empty() ? option.help : fmt::format("{} ({})", option.help, fmt::join(notes, "; "));
}

}  // namespace zigzag::options

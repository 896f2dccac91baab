#include "view/sections.hpp"

#include <fmt/ranges.h>

namespace zigzag::view {
namespace {

std::string text_of(const Section& section) {
  std::string text = (section.heading.empty() ? "" : paragraph(section.heading)) + section.verbatim;
  for (const auto& [name, figure] : section.figures) {
    text += paragraph(figure, fmt::format("  {:22}", name));
  }
  const std::size_t digits = fmt::to_string(section.steps.size()).size();
  std::vector<std::string> steps;
  steps.reserve(section.steps.size());
  for (const std::string& step : section.steps) {
    steps.push_back(paragraph(step, fmt::format("  {:{}}. ", steps.size() + 1, digits)));
  }
  text += abridged(steps, "rolls");
  for (const std::string& words : section.paragraphs) {
    text += paragraph(words, section.heading.empty() ? "" : "  ");
  }
  return text;
}

}  // namespace

void to_json(Json& json, const Section& section) {
  Json figures = Json::array();
  for (const auto& [name, figure] : section.figures) {
    figures.push_back({{"name", name}, {"figure", figure}});
  }
  json = {{"heading", section.heading}, {"verbatim", section.verbatim},
          {"picture", section.picture}, {"figures", figures},
          {"steps", section.steps},     {"paragraphs", section.paragraphs},
          {"board", section.board},     {"change", section.change}};
}

Sections spelt(Sections sections, const wording::Spelling& spelling) {
  for (Section& section : sections) {
    for (std::string& words : section.paragraphs) {
      words = wording::spell(words, spelling);
    }
  }
  return sections;
}

std::string to_text(const Sections& sections) {
  std::string text;
  for (const Section& section : sections) {
    text += (text.empty() ? "" : "\n") + text_of(section);
  }
  return text;
}

std::string paragraph(std::string_view text, std::string_view lead) {
  const std::size_t room = page_width - lead.size();
  std::string lines(lead);
  while (text.size() > room) {
    const std::size_t fitting = text.rfind(' ', room);
    const std::size_t space = fitting == std::string_view::npos ? text.find(' ') : fitting;
    if (space == std::string_view::npos) {
      break;
    }
    lines += fmt::format("{}\n{:{}}", text.substr(0, space), "", lead.size());
    text.remove_prefix(space + 1);
  }
  return fmt::format("{}{}\n", lines, text);
}

std::string abridged(const std::vector<std::string>& entries, std::string_view noun) {
  constexpr std::ptrdiff_t kept = 12;
  const auto count = std::ssize(entries);
  if (count <= 4 * kept) {
    return fmt::to_string(fmt::join(entries, ""));
  }
  return fmt::format("{}  ... {} more {} ...\n{}",
                     fmt::join(entries.begin(), entries.begin() + kept, ""), count - 2 * kept, noun,
                     fmt::join(entries.end() - kept, entries.end(), ""));
}

}  // namespace zigzag::view

#include "view/odds/effects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "wording/words.hpp"

namespace zigzag::view {
namespace {

/// Making or mending a trap matters most.
double weight_of(const odds::Effect& effect, std::optional<double> mean) {
  if (mean && effect.mean_without) {
    return std::abs(*effect.mean_without - *mean);
  }
  return mean || effect.mean_without ? std::numeric_limits<double>::infinity() : 0;
}

std::string change_in_words(const odds::Effect& effect, std::optional<double> mean) {
  if (!effect.mean_without) {
    return "without it, a game may never end";
  }
  if (!mean) {
    return "without it, every game ends, in " + wording::amount_of(*effect.mean_without, "turn");
  }
  const double change = weight_of(effect, mean);
  if (change < std::max(0.05, 1e-9 * *mean)) {
    return "without it, much the same";
  }
  return fmt::format("without it, {} {}", wording::amount_of(change, "turn"),
                     *effect.mean_without > *mean ? "longer" : "shorter");
}

}  // namespace

Section effects_section(std::vector<odds::Effect> effects, std::optional<double> mean) {
  constexpr std::size_t most_shown = 40;
  std::erase_if(effects, [&](const odds::Effect& effect) { return !mean && !effect.mean_without; });
  if (effects.empty()) {
    return {
        .paragraphs = {mean ? "This board has no snake or ladder to remove."
                            : "Removing one snake or ladder would not give the game an average."}};
  }
  std::stable_sort(effects.begin(), effects.end(), [&](const auto& first, const auto& second) {
    return weight_of(first, mean) > weight_of(second, mean);
  });
  Section section{"What each snake and ladder does to one token's average game"};
  if (effects.size() > most_shown) {
    section.paragraphs = {
        fmt::format("None of the other {} matters more.",
                    wording::with_thousands(std::ssize(effects) - std::int64_t{most_shown}))};
    effects.resize(most_shown);
  }
  for (const odds::Effect& effect : effects) {
    const auto [from, to] = effect.shortcut;
    section.figures.emplace_back(
        fmt::format("{} {} to {}", wording::kind_of(effect.shortcut), from, to),
        change_in_words(effect, mean));
  }
  return section;
}

Json effects_json(const std::vector<odds::Effect>& effects, std::vector<std::string>& notes) {
  Json list = Json::array();
  for (const auto& [shortcut, mean] : effects) {
    list.push_back({{"from", shortcut.from}, {"to", shortcut.to}, {"mean_without", or_null(mean)}});
  }
  if (std::any_of(effects.begin(), effects.end(),
                  [](auto effect) { return !effect.mean_without; })) {
    notes.emplace_back(
        "mean_without: without that shortcut the token may never finish, or its turns overflow");
  }
  return list;
}

}  // namespace zigzag::view

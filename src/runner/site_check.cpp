#include "runner/site_check.hpp"

#include <fmt/ranges.h>

#include "judge/suite.hpp"
#include "runner/build.hpp"
#include "runner/supplies.hpp"
#include "wording/mention.hpp"
#include "wording/strings.hpp"

namespace zigzag::runner {
namespace {

/// The error's own lines of the trace, without those of the errors after it.
std::string start_of_error(const judge::Outcome& failure) {
  constexpr std::size_t most_lines = 4;
  const std::string_view trace = failure.trace;
  std::vector<std::string_view> lines =
      wording::lines_of(trace.substr(std::min(trace.find(failure.error), trace.size())));
  lines.resize(std::min(lines.size(), most_lines));
  return fmt::format("{}\n{}", failure.error, fmt::join(lines, ""));
}

}  // namespace

std::string SiteCheck::check(const std::string& name, const judge::Outcome& failure,
                             const std::string& blamed_line) {
  const std::scoped_lock lock(mutex_);
  if (failure.before_any_board) {
    check_starter();
  }
  const languages::Language& language = toolchain_.language();
  const std::string shown = blamed_line + '\n' + start_of_error(failure);
  for (const languages::SiteFeature& feature : language.site_features) {
    const auto use = feature.use.find(shown);
    const auto filled = [&use](std::string_view text) {
      return wording::replaced(std::string(text), "$1", use->group);
    };
    if (use && (feature.sample.empty() || !outcome_of_sample(filled(feature.sample)).answer)) {
      const std::string cure = feature.cure.empty()
                                   ? "For a newer toolchain, run: " + toolchain_.how_to_update()
                                   : std::string(feature.cure);
      throw std::runtime_error(fmt::format(
          "{} cannot be judged here. It uses {}, which the site has and this computer's {} "
          "lacks:\n  {}{}\n{}",
          name, filled(feature.name), language.name,
          failure.line ? fmt::format("line {}: ", *failure.line) : "", failure.error, cure));
    }
  }
  if (failure.verdict != judge::Verdict::compile_error) {
    return "";
  }
  if (!remark_on_age_) {
    const std::optional<std::string> age = toolchain_.age();
    remark_on_age_ =
        age ? *age + " If the site accepts this file, run: " + toolchain_.how_to_update() : "";
  }
  return *remark_on_age_;
}

void SiteCheck::check_starter() {
  const judge::Outcome& outcome = outcome_of_sample("");
  if (outcome.answer) {
    return;
  }
  const std::string doubt =
      fmt::format("\nIf it needs files outside its own folders, and you trust the code, use {}",
                  wording::mention("no_sandbox"));
  throw std::runtime_error(fmt::format(
      "the toolchain for {} fails even on an empty solution:\n{}{}{}{}", toolchain_.language().name,
      outcome.prints, outcome.trace, outcome.detail, toolchain_.is_confined() ? doubt : ""));
}

const judge::Outcome& SiteCheck::outcome_of_sample(const std::string& statements) {
  if (const auto known = samples_.find(statements); known != samples_.end()) {
    return known->second;
  }
  const std::string entry(toolchain_.language().entry);
  std::string text = starter_of(toolchain_.language());
  text.insert(text.find('\n', text.find(entry)) + 1, statements + '\n');
  judge::Outcome result;
  const Limits limits;
  const std::vector<Matrix> boards{judge::examples().front().board};
  Build(toolchain_, {"sample", entry, text}, limits)
      .run(boards, limits.seconds, [&result](const judge::Outcome& outcome) {
        result = outcome;
        return false;
      });
  return samples_[statements] = result;
}

}  // namespace zigzag::runner

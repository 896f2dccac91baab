#include "runner/host.hpp"

#include <fmt/format.h>

#include <map>

#include "languages/other_problems.hpp"
#include "runner/build.hpp"
#include "runner/site_check.hpp"
#include "text/json.hpp"
#include "wording/mention.hpp"
#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::runner {
namespace {

using judge::Outcome;
using judge::Verdict;

constexpr std::string_view replacement_character = "\uFFFD";

/// As it would reach the site: UTF-8, which most compilers insist on even in a comment.
std::string as_pasted(std::string_view saved) {
  saved = wording::without_byte_order_mark(saved);
  return text::Json::parse(text::write_json(std::string(saved)));
}

/// A build whose failures are checked against the site, and say what the user can do about them.
class FileSolution final : public judge::Solution {
 public:
  FileSolution(const Toolchain& toolchain, std::shared_ptr<SiteCheck> site, Sources sources,
               Limits limits)
      : language_(toolchain.language()), site_(std::move(site)), sources_(std::move(sources)) {
    // Where files need no import, one beside it may merely declare a name that it uses. So those
    // are taken only if it needs them.
    if (!language_.helpers.declaration.is_empty() && !sources_.helpers.empty()) {
      build_.emplace(toolchain, Sources{sources_.name, sources_.entry, sources_.text}, limits);
    }
    if (!build_ || !build_->has_compiled()) {
      build_.emplace(toolchain, sources_, limits);
    }
  }

  void run(std::span<const Matrix> boards, double timeout,
           const judge::Listener& listener) override {
    build_->run(boards, timeout, [&](Outcome outcome) {
      if (site_ && (outcome.verdict == Verdict::compile_error ||
                    outcome.verdict == Verdict::runtime_error)) {
        const std::string& advice = advice_on(outcome);
        outcome.detail += (outcome.detail.empty() || advice.empty() ? "" : " ") + advice;
      }
      return listener(outcome);
    });
  }

  [[nodiscard]] double seconds() const override { return build_->seconds(); }

 private:
  const std::string& advice_on(const Outcome& failure) {
    const std::pair key(failure.line, failure.error);
    if (!advice_.contains(key)) {
      advice_[key] = fresh_advice_on(failure);
    }
    return advice_[key];
  }

  std::string fresh_advice_on(const Outcome& failure) {
    const bool is_program = failure.before_any_board &&
                            sources_.text.find(sources_.entry) == std::string::npos &&
                            language_.whole_program.is_in(sources_.text);
    if (is_program) {
      return "If it is a program that reads a board and prints the answer, judge it with: zigzag "
             "judge "
             "--one-board grid -- COMMAND, where COMMAND starts it. Its input is then n on a line, "
             "and n lines of n numbers: the top row first, with -1 for a plain cell.";
    }
    if (failure.verdict == Verdict::compile_error && failure.error.empty()) {
      return "Name yours with --entry NAME.";
    }
    const std::string line = build_->blamed_line(failure);
    if (failure.verdict == Verdict::compile_error &&
        line.find(replacement_character) != std::string::npos) {
      return "That line has a character that is not UTF-8. Save the file as UTF-8.";
    }
    return site_->check(sources_.name, failure, line);
  }

  const languages::Language& language_;
  std::shared_ptr<SiteCheck> site_;  ///< Null for an edited copy, whose failures nobody reads.
  Sources sources_;
  std::optional<Build> build_;
  std::map<std::pair<std::optional<int>, std::string>, std::string> advice_;
};

}  // namespace

void check_entry(const std::string& entry) {
  if (languages::Pattern(R"(^([A-Za-z_]\w*)$)").find_all(entry) != std::vector{entry}) {
    throw std::invalid_argument(wording::mention("entry") +
                                ": give the function's bare name, not " +
                                wording::in_quotes(entry));
  }
}

judge::Host host_for(const Submission& submission, Toolchains& toolchains, Limits limits) {
  const languages::Language& language = languages::language_of(submission.name);
  Sources original{submission.name, submission.entry.value_or(std::string(language.entry)),
                   submission.text};
  check_entry(original.entry);
  if (original.text.find('\0') != std::string::npos) {
    throw std::invalid_argument(original.name +
                                ": this is UTF-16 or a binary file; save it as UTF-8");
  }
  languages::refuse_other_problems(original.name, original.text, original.entry);
  for (const auto& [name, text] : helpers_of(submission.place.value_or(original.name),
                                             original.text, language, submission.may_use)) {
    original.helpers[name] = as_pasted(text);
  }
  const Toolchain& toolchain = toolchains.of(language);
  return [&toolchain, site = std::make_shared<SiteCheck>(toolchain), original,
          limits](const std::string& source) {
    Sources sources = original;
    sources.text = as_pasted(source);
    return std::make_unique<FileSolution>(toolchain, source == original.text ? site : nullptr,
                                          std::move(sources), limits);
  };
}

}  // namespace zigzag::runner

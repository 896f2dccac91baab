#include "view/cases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "view/outcome.hpp"
#include "wording/words.hpp"

namespace zigzag::view {
namespace {

using judge::Outcome;

Json case_json(const judge::Case& test, const Outcome& outcome) {
  Sections sections;
  add_output(outcome, sections);
  return {{"is_right", outcome.answer == test.rolls},
          {"answer", expected_and_got(test.rolls, outcome)},
          {"sections", sections}};
}

}  // namespace

Json to_json(const CaseResults& results) {
  const auto& [cases, outcomes] = results;
  Json list = Json::array();
  std::int64_t right = 0;
  for (std::size_t index = 0; index < outcomes.size() && !outcomes[0].before_any_board; ++index) {
    list.push_back(case_json(cases[index], outcomes[index]));
    right += outcomes[index].answer == cases[index].rolls ? 1 : 0;
  }
  Sections sections{
      {fmt::format("Right on {} of {}.", right, wording::count_of(std::ssize(cases), "case"))}};
  const auto failure = std::find_if(outcomes.begin(), outcomes.end(),
                                    [](const Outcome& outcome) { return !outcome.answer; });
  if (failure != outcomes.end()) {
    const std::string where = failure->before_any_board
                                  ? "before any case"
                                  : fmt::format("on case {}", failure - outcomes.begin() + 1);
    sections = {error_section(
        wording::as_sentence(fmt::format("{} {}", name_of(failure->verdict), where)), *failure)};
    if (failure->before_any_board) {
      add_output(*failure, sections);
    }
  }
  return {{"is_accepted", right == std::ssize(cases)},
          {"line", failure != outcomes.end() ? or_null(failure->line) : Json()},
          {"sections", sections},
          {"cases", list}};
}

}  // namespace zigzag::view

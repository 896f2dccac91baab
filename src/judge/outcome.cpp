#include "judge/outcome.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wording/strings.hpp"

namespace zigzag::judge {

Outcome outcome_of_line(std::string_view line, std::string_view verb) {
  constexpr std::string_view blanks = " \t\r";
  constexpr std::size_t most_shown = 60;
  line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
  line = line.substr(0, line.find_last_not_of(blanks) + 1);
  if (const auto answer = wording::integer_in<std::int64_t>(line)) {
    return {.answer = answer};
  }
  const std::string shown =
      fmt::format("{}{}", line.empty() ? "nothing" : line.substr(0, most_shown),
                  line.size() > most_shown ? "..." : "");
  return {.detail = fmt::format("It {} {} where a whole number of rolls should be.", verb, shown),
          .returned = shown};
}

Outcome timed_out(const Limits& limits) {
  return {.verdict = Verdict::time_limit,
          .detail = fmt::format("It gave no answer within {:g} s.", limits.seconds)};
}

Outcome out_of_memory(const Limits& limits) {
  return {.verdict = Verdict::memory_limit,
          .detail = fmt::format("It needed more than {} MB of memory.", limits.megabytes)};
}

}  // namespace zigzag::judge

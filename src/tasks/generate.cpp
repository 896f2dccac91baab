#include "tasks/generate.hpp"

#include "board/limits.hpp"
#include "generate/random_matrix.hpp"
#include "wording/mention.hpp"

namespace zigzag::tasks {

constexpr int usual_size = 10;
constexpr double usual_density = 0.2;

Fields GenerateRequest::fields() {
  Fields fields{
      options::number({"size", "The side", "N"}, size, min_side, max_problem_side),
      {{"density", "The share of cells with a shortcut, as in 0.3 or 30%", "P"},
       [this](std::string_view text) {
         density = text.ends_with('%')
                       ? options::parse_number(text.substr(0, text.size() - 1), 0, 100) / 100
                       : options::parse_number(text, 0, 1);
       }},
      options::number({"count", "How many boards (default 1, or the whole suite)", "K"}, count, 0,
                      options::unlimited),
      seed.field(),
      options::flag({"suite", "The judge's boards, with their families and answers"}, suite)};
  fields[0].option.preset = fmt::to_string(usual_size);
  fields[1].option.preset = fmt::to_string(usual_density);
  return fields;
}

void run(const GenerateRequest& request, Observer& observer,
         const std::function<void(const judge::Case&, std::int64_t count)>& take) {
  using wording::mention;
  if (request.suite && (request.size || request.density)) {
    throw OptionError(
        fmt::format("the suite has its own sizes and densities; drop {}, or {} and {}",
                    mention("suite"), mention("size"), mention("density")));
  }
  if (request.suite) {
    const std::uint64_t seed = request.seed.or_usual();
    const std::vector<judge::Case> cases =
        request.count ? judge::short_suite(seed, static_cast<std::size_t>(*request.count))
                      : judge::full_suite(seed);
    for (const judge::Case& test : cases) {
      take(test, std::ssize(cases));
    }
    return;
  }
  Random random(request.seed.or_fresh(observer));
  const std::int64_t count = request.count.value_or(1);
  for (std::int64_t made = 1; made <= count; ++made) {
    take({"", random_matrix(random, request.size.value_or(usual_size),
                            request.density.value_or(usual_density))},
         count);
    observer.progress(fmt::format("made {} of {} boards", made, count));
  }
}

}  // namespace zigzag::tasks

#include "tasks/solve.hpp"

#include "zigzag/solve.hpp"

namespace zigzag::tasks {
namespace {

text::ReadOptions read_options_of(const SolveRequest& request) {
  text::ReadOptions options = request.reading.read_options();
  if (request.strict) {
    const text::Format format = std::exchange(options.format, text::Format::strict);
    if (options.cells != 0 || (format != text::Format::detect && format != text::Format::matrix)) {
      throw OptionError(wording::mention("strict") +
                        " takes only matrices; drop it to read another form");
    }
  }
  return options;
}

}  // namespace

Fields SolveRequest::fields() {
  return Fields{options::flag({"route", "Add a shortest route to each answer"}, route),
                options::flag({"strict", "Take only plain JSON matrices that the problem allows"},
                              strict)} +
         reading.fields();
}

Answers::Answers(const SolveRequest& request, text::Source& source)
    : with_route_(request.route), reader_(source, read_options_of(request)) {}

std::optional<view::Answer> Answers::next() {
  const std::optional<text::Sheet> sheet = reader_.next();
  if (!sheet) {
    return std::nullopt;
  }
  if (!with_route_) {
    return view::Answer{fewest_rolls(sheet->board).value_or(-1)};
  }
  auto route = text::checked_at(reader_.place(), [&] { return shortest_route(sheet->board); });
  return view::Answer{route ? std::ssize(*route) : -1,
                      std::move(route).value_or(std::vector<Step>{})};
}

}  // namespace zigzag::tasks

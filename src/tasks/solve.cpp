#include "tasks/solve.hpp"

#include "zigzag/solve.hpp"

namespace zigzag::tasks {
namespace {

text::ReadOptions read_options_of(const SolveRequest& request) {
  text::ReadOptions options = request.reading.read_options();
  if (request.strict) {
    const text::Format format = options.format;
    options.format =
        format == text::Format::grid ? text::Format::strict_grid : text::Format::strict;
    if (options.cells != 0 || (format != text::Format::detect && format != text::Format::matrix &&
                               format != text::Format::grid)) {
      throw OptionError(wording::mention("strict") +
                        " takes only matrices and grids; drop it to read another form");
    }
  }
  return options;
}

}  // namespace

Fields SolveRequest::fields() {
  return Fields{
             options::flag({"route", "Add a shortest route to each answer"}, route),
             options::flag({"strict", "Take only plain matrices or grids that the problem allows"},
                           strict)} +
         reading.fields();
}

void run(const SolveRequest& request, text::Source& source,
         const std::function<void(const view::Answer&)>& on_answer, const text::OnError& on_error) {
  const auto answer = [&](const text::Sheet& sheet, text::Place end) {
    if (!request.route) {
      on_answer({fewest_rolls(sheet.board).value_or(-1)});
      return;
    }
    auto route = text::checked_at(end, [&] { return shortest_route(sheet.board); });
    on_answer({route ? std::ssize(*route) : -1, std::move(route).value_or(std::vector<Step>{})});
  };
  text::read_boards(source, read_options_of(request), answer, on_error);
}

}  // namespace zigzag::tasks

#include <nanobind/stl/function.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "python/bindings.hpp"
#include "python/spelling.hpp"
#include "script/host.hpp"
#include "tasks/design.hpp"
#include "tasks/draw.hpp"
#include "tasks/explain.hpp"
#include "tasks/judge.hpp"
#include "tasks/odds.hpp"
#include "tasks/reading.hpp"
#include "text/writer.hpp"
#include "view/odds/chart.hpp"
#include "wording/words.hpp"
#include "zigzag/solve.hpp"

namespace zigzag::python {
namespace {

using text::Json;
using text::Sheet;

/// By key, each value as it would be typed.
using Options = std::map<std::string, std::vector<std::string>>;

/// A result as JSON text, in words, and as a picture if it has one.
using Report = std::tuple<std::string, std::string, std::optional<std::string>>;

void set_options(const tasks::Fields& fields, const Options& options) {
  std::vector<std::string> keys;
  for (const options::Field& field : fields) {
    keys.push_back(as_keyword(field.option.key, ""));
  }
  for (const auto& [key, values] : options) {
    const auto index = std::find(keys.begin(), keys.end(), key) - keys.begin();
    if (index == std::ssize(keys)) {
      throw nb::type_error(fmt::format("there is no option {}; the options are {}",
                                       wording::in_quotes(key), wording::listed(keys, "and"))
                               .c_str());
    }
    const options::Field& field = fields[static_cast<std::size_t>(index)];
    for (const std::string& value : values) {
      if (field.option.is_switch() && value != "true" && value != "false") {
        throw nb::type_error(
            fmt::format("{}: give True or False, not {}", key, wording::in_quotes(value)).c_str());
      }
      field.set(value);
    }
  }
}

template <class Request>
Request request_from(const Options& options) {
  Request request;
  set_options(request.fields(), options);
  return request;
}

void warn(std::string_view message) {
  nb::module_::import_("warnings")
      .attr("warn")(for_python(message), nb::handle(PyExc_UserWarning), 2);
}

/// Turns notes into warnings, and lets Ctrl-C through. The task may have released the GIL.
class PythonObserver final : public tasks::Observer {
 public:
  void note(std::string_view message) override {
    const nb::gil_scoped_acquire locked;
    warn(message);
  }

 private:
  void show_progress(std::string_view /*status*/) override {
    const nb::gil_scoped_acquire locked;
    if (PyErr_CheckSignals() != 0) {
      throw nb::python_error();
    }
  }
};

/// `make` takes the rules, and gives the board and its columns.
Sheet make_sheet(const Options& options, const std::function<Sheet(const Rules&)>& make) {
  options::RuleOverrides rules;
  tasks::Captions captions;
  set_options(rules.fields() + captions.fields(), options);
  Sheet sheet = make(rules.over({}));
  captions.apply(sheet);
  return sheet;
}

Sheet from_matrix(const Matrix& matrix, const Options& options) {
  return make_sheet(options, [&](const Rules& rules) {
    return Sheet{Board::from_matrix(matrix, rules), std::ssize(matrix)};
  });
}

Sheet from_shortcuts(Cell cells, const std::vector<std::pair<Cell, Cell>>& pairs,
                     const Options& options) {
  std::vector<Shortcut> shortcuts;
  shortcuts.reserve(pairs.size());
  for (const auto& [from, to] : pairs) {
    shortcuts.push_back({from, to});
  }
  return make_sheet(options, [&](const Rules& rules) {
    return Sheet{Board::from_shortcuts(cells, shortcuts, rules), text::default_columns(cells)};
  });
}

void warn_of_notes(const text::TextSource& source) {
  for (const text::InputError& note : source.notes) {
    warn(note.with_place());
  }
}

std::vector<Sheet> read_boards(const std::string& text, const Options& options) {
  text::TextSource source(text);
  std::vector<Sheet> sheets;
  text::read_boards(source, request_from<tasks::Reading>(options).read_options(),
                    [&](Sheet&& sheet, text::Place) { sheets.push_back(std::move(sheet)); });
  warn_of_notes(source);
  return sheets;
}

/// Rules among the options win over the board's own.
template <class Request>
auto run_on(Sheet sheet, const Options& options) {
  Request request;
  options::RuleOverrides overrides;
  set_options(request.fields() + overrides.fields(), options);
  const nb::gil_scoped_release unlocked;
  if (const Rules rules = overrides.over(sheet.board.rules()); rules != sheet.board.rules()) {
    sheet.board = Board::from_shortcuts(sheet.board.cells(), sheet.board.shortcuts(), rules);
  }
  return run(request, sheet);
}

template <class Result>
Report report_of(const Result& result, std::optional<std::string> picture) {
  return {text::write_json(to_json(result)),
          for_python(to_text(to_sections(result, view::Medium::plain))), std::move(picture)};
}

Report explain_board(const Sheet& sheet, const Options& options) {
  const view::Explained result = run_on<tasks::ExplainRequest>(sheet, options);
  return report_of(result, draw(result, {.route = true}).svg);
}

Report odds_of_board(const Sheet& sheet, const Options& options) {
  const view::OddsResult result = run_on<tasks::OddsRequest>(sheet, options);
  return report_of(result, view::odds_chart(result.odds, sheet.title));
}

std::string draw_board(const Sheet& sheet, const Options& options, bool warns) {
  const view::Drawing drawing = run_on<tasks::DrawRequest>(sheet, options);
  for (const std::string& note : warns ? drawing.notes : std::vector<std::string>{}) {
    warn(note);
  }
  return drawing.svg;
}

std::optional<std::vector<std::tuple<int, Cell, Cell, Cell>>> route_of(const Sheet& sheet) {
  const std::optional<std::vector<Step>> route = shortest_route(sheet.board);
  if (!route) {
    return std::nullopt;
  }
  std::vector<std::tuple<int, Cell, Cell, Cell>> steps;
  for (const auto& [roll, from, landed, to] : *route) {
    steps.emplace_back(roll, from, landed, to);
  }
  return steps;
}

std::pair<Sheet, std::string> design_board(const Options& options) {
  const auto request = request_from<tasks::DesignRequest>(options);
  PythonObserver observer;
  const nb::gil_scoped_release unlocked;
  const tasks::DesignResult result = run(request, observer);
  return {result.sheet, for_python(result.shortfall)};
}

/// The user's own boards, as text or as matrices.
using Boards = std::variant<std::string, std::vector<Matrix>>;

std::vector<judge::Case> cases_of(const Boards& boards) {
  if (const auto* const text = std::get_if<std::string>(&boards)) {
    text::TextSource source(*text);
    std::vector<judge::Case> cases = tasks::read_cases(source);
    warn_of_notes(source);
    return cases;
  }
  std::vector<judge::Case> cases;
  for (const Matrix& matrix : std::get<std::vector<Matrix>>(boards)) {
    // The sheet checks it, but would drop a shortcut to its own cell.
    cases.push_back({tasks::case_of(from_matrix(matrix, {})).family, matrix});
  }
  if (cases.empty()) {
    throw InvalidBoard("there is no board to judge on");
  }
  return cases;
}

/// The source, its entry, and what messages call it.
using Source = std::tuple<std::string, std::string, std::string>;

/// A solution that is loaded already is the one whose source is empty. Its given source is only an
/// excerpt, in which to search for a fix.
Report judge_source(const std::function<std::string(const std::string&)>& answer,
                    const Source& given, bool is_loaded, const std::optional<Boards>& boards,
                    const Options& options) {
  const auto& [source, entry, name] = given;
  tasks::JudgeRequest request;
  tasks::Fields fields = request.fields();
  std::erase_if(fields, [](const auto& field) { return field.option.key == "memory_limit"; });
  set_options(fields, options);
  if (boards) {
    request.boards = cases_of(*boards);
  }
  PythonObserver observer;
  const script::Ask ask = [&](const Json& question) {
    return Json::parse(answer(text::write_json(question)));
  };
  const languages::Language& python = languages::python();
  const repair::Subject subject{source, entry, python.dialect,
                                script::host_for({ask, python, name, entry}, request.limits)};
  const judge::Plan plan = plan_of(request, observer);
  view::JudgeResult result = tasks::run(plan, *subject.host(is_loaded ? "" : source));
  // If the excerpt lacked the fault, any idle edit would pass for a fix.
  const auto is_faithful = [&] {
    const judge::Plan again{.cases = plan.cases, .limits = plan.limits, .diagnoses = false};
    const judge::Report report = judge::judge(*subject.host(subject.source), again);
    return report.original && report.passed == result.report.passed;
  };
  if (!is_loaded ||
      (result.report.finding && !request.no_fix && !source.empty() && is_faithful())) {
    tasks::add_fix(result, request, plan, name, subject);
  }
  return report_of(result, result.failing
                               ? std::optional(draw(*result.failing, {.route = true}).svg)
                               : std::nullopt);
}

}  // namespace

void bind_tasks(nb::module_& module) {
  using namespace nb::literals;
  const nb::call_guard<nb::gil_scoped_release> unlocked;
  nb::class_<Sheet>(module, "Sheet")
      .def_prop_ro("cells", [](const Sheet& sheet) { return sheet.board.cells(); })
      .def("file", text::write_board_file)
      .def(
          "fewest_rolls", [](const Sheet& sheet) { return fewest_rolls(sheet.board); }, unlocked)
      .def("route", route_of, unlocked)
      .def("explain", explain_board)
      .def("odds", odds_of_board)
      .def("draw", draw_board);
  module.def("from_matrix", from_matrix);
  module.def("from_shortcuts", from_shortcuts);
  module.def("read", read_boards);
  module.def("design", design_board);
  module.def("judge", judge_source, "answer"_a, "source"_a, "is_loaded"_a, "boards"_a.none(),
             "options"_a);
}

}  // namespace zigzag::python

#include "web/calls.hpp"

#include <algorithm>
#include <map>

#include "tasks/design.hpp"
#include "tasks/draw.hpp"
#include "tasks/explain.hpp"
#include "tasks/explore.hpp"
#include "tasks/judge.hpp"
#include "tasks/odds.hpp"
#include "tasks/reading.hpp"
#include "tasks/tutorial.hpp"
#include "text/writer.hpp"
#include "view/editable.hpp"
#include "wording/words.hpp"

namespace zigzag::web {
namespace {

using tasks::Fields;
using view::Medium;

Fields fields_of(tasks::DesignRequest& request) { return request.side_fields() + request.fields(); }
Fields fields_of(auto& request) { return request.fields(); }

/// Those that the page has controls for, by key.
std::map<std::string, options::Option> page_options() {
  tasks::DesignRequest design;
  tasks::DrawRequest draw;
  tasks::ExplainRequest explain;
  tasks::OddsRequest odds;
  tasks::Reading reading;
  std::map<std::string, options::Option> all;
  for (const options::Field& field : fields_of(design) + fields_of(draw) + fields_of(explain) +
                                         fields_of(reading) + fields_of(odds)) {
    all.emplace(field.option.key, field.option);
  }
  return all;
}

Json describe() {
  Json reply;
  for (const options::Rule& rule : options::rule_table()) {
    reply["rules"].push_back(rule.option.key);
  }
  for (const auto& [key, option] : page_options()) {
    Json choices = Json::array();
    for (const auto& [name, label] : option.choices) {
      choices.push_back({{"name", name}, {"label", label}});
    }
    reply["options"].push_back({{"key", key},
                                {"label", option.label},
                                {"help", option.help},
                                {"preset", option.preset},
                                {"is_switch", option.is_switch()},
                                {"least", option.least},
                                {"most", option.most},
                                {"is_whole", option.kind == options::Kind::integer},
                                {"is_text", option.kind == options::Kind::text},
                                {"choices", choices}});
  }
  return reply;
}

Json lesson() {
  Json chapters = Json::array();
  for (const auto& [title, text] : tasks::chapters()) {
    chapters.push_back({{"title", title}, {"text", text}});
  }
  return chapters;
}

/// An option is named as its control is.
std::string as_control(std::string_view key, std::string_view value) {
  const options::Option option = page_options()[std::string(key)];
  for (const options::Choice& choice : option.choices) {
    if (choice.name == value) {
      value = choice.label;
    }
  }
  return fmt::format("“{}{}{}”", option.label, value.empty() ? "" : ": ",
                     value == "false" ? "off" : value);
}

std::string for_page(const std::string& clause) {
  return clause.empty() ? "" : wording::as_sentence(wording::spell(clause, as_control));
}

class PageObserver final : public tasks::Observer {
 public:
  explicit PageObserver(const Ask& ask) : ask_(ask) {}

  void note(std::string_view /*message*/) override {}

 private:
  void show_progress(std::string_view status) override {
    ask_({{"progress", for_page(std::string(status))}});
  }

  const Ask& ask_;
};

/// An option's value is a text, or a list of texts to give it several times.
template <class Request>
Request request_from(const Json& call) {
  Request request;
  const Json given = call.value("options", Json::object());
  for (const options::Field& field : fields_of(request)) {
    for (const Json& value : given.value(field.option.key, Json::array())) {
      field.set(value.get<std::string>());
    }
  }
  return request;
}

std::string notes_of(const text::TextSource& source) {
  std::string notes = for_page(source.summary);
  for (const text::InputError& note : source.notes) {
    notes += (notes.empty() ? "" : " ") + for_page(note.with_place());
  }
  return notes;
}

Json edit(const tasks::ExploreRequest& request, text::Source& source) {
  const text::Sheet sheet = run(request, source).sheet;
  const auto pairs = request.reading.cells ? view::editable_pairs(sheet) : std::nullopt;
  return {{"text", pairs ? *pairs : view::editable_text(sheet)}, {"is_pairs", pairs.has_value()}};
}

/// For a task on the one board of a text.
template <class Request>
auto run_on_text(const Json& call, text::Source& source, std::string_view task) {
  const auto request = request_from<Request>(call);
  return run(request, request_from<tasks::Reading>(call).one_board(source, task));
}

/// With the route both as rolls and as stops, so that either can go on from the other.
Json replay(const view::Explained& result) {
  std::vector<int> rolls;
  std::vector<Cell> stops{result.sheet.board.rules().start};
  for (const Step& step : result.marked()) {
    rolls.push_back(step.roll);
    stops.push_back(step.to);
  }
  // The start goes without saying, unless the first roll leads back to it.
  if (stops.size() < 2 || stops[0] != stops[1]) {
    stops.erase(stops.begin());
  }
  return {{"section", replay_section(result)},
          {"picture", draw(result, {.route = true}).svg},
          {"rolls", rolls},
          {"stops", stops}};
}

/// With a text, runs each of its boards. Without, judges on the suite. The script is told the
/// verdict, and then the diagnosis, while the work goes on.
Json judge_solution(const Json& call, text::Source& source, const Ask& ask) {
  PageObserver observer(ask);
  tasks::JudgeRequest request;
  if (call.contains("text")) {
    request.boards = tasks::read_cases(source);
  }
  const judge::Plan plan = plan_of(request, observer);
  const languages::Language& language =
      call.at("language") == "python" ? languages::python() : languages::javascript();
  const script::Script script{ask, language, fmt::format("solution{}", language.endings.front()),
                              std::string(language.entry)};
  const repair::Subject subject{call.at("code").get<std::string>(), script.entry, language.dialect,
                                host_for(script, request.limits)};
  const auto tell = [&ask](const auto& early) { ask({{"verdict", page_report(early)}}); };
  const auto solution = subject.host(subject.source);
  if (!request.boards) {
    view::JudgeResult result = tasks::run(plan, *solution, tell);
    tell(result);
    tasks::add_fix(result, request, plan, script.name, subject);
    return page_report(result);
  }
  script::Script talking = script;
  talking.keeps_all_prints = true;
  view::CaseResults results =
      tasks::run_each(plan, *host_for(talking, request.limits)(subject.source));
  tell(results);
  results.first_failure = tasks::look_into(results, plan, *solution);
  if (results.first_failure) {
    tell(results);
    tasks::add_fix(*results.first_failure, request, plan, script.name, subject);
  }
  return page_report(results);
}

Json reply_to(const std::string& name, const Json& call, text::TextSource& source, const Ask& ask) {
  if (name == "study") {
    Json reply = to_json(run(request_from<tasks::ExploreRequest>(call), source));
    reply["notes"] = notes_of(source);
    return reply;
  }
  if (name == "edit") {
    return edit(request_from<tasks::ExploreRequest>(call), source);
  }
  if (name == "replay") {
    return replay(run_on_text<tasks::ExplainRequest>(call, source, "explain"));
  }
  if (name == "draw") {
    view::Drawing drawing = run_on_text<tasks::DrawRequest>(call, source, "draw");
    std::transform(drawing.notes.begin(), drawing.notes.end(), drawing.notes.begin(), for_page);
    return {{"svg", drawing.svg}, {"notes", drawing.notes}};
  }
  if (name == "odds") {
    return spelt(to_sections(run_on_text<tasks::OddsRequest>(call, source, "odds"), Medium::page),
                 as_control);
  }
  if (name == "design") {
    PageObserver observer(ask);
    const tasks::DesignResult result = run(request_from<tasks::DesignRequest>(call), observer);
    return {{"file", write_board_file(result.sheet)},
            {"seed", std::to_string(result.seed)},
            {"shortfall", for_page(result.shortfall)}};
  }
  if (name == "cases") {
    Json boards = Json::array();
    for (const judge::Case& test : tasks::read_cases(source)) {
      boards.push_back(text::write_matrix(test.board));
    }
    return {{"boards", boards}, {"notes", notes_of(source)}};
  }
  if (name == "words") {
    return tasks::word_list_of(call.at("text").get<std::string>());
  }
  if (name == "judge") {
    return judge_solution(call, source, ask);
  }
  return name == "lesson" ? lesson() : describe();
}

}  // namespace

Json call(const std::string& name, const Json& request, const Ask& ask) {
  const std::string text = request.value("text", "");
  text::TextSource source(text);
  // Practise has no control that advice could point to.
  const bool has_controls = name != "cases" && name != "judge";
  const auto shown = [has_controls](const std::string& message) {
    return for_page(has_controls ? message : wording::without_mentions(message));
  };
  try {
    return {{"reply", reply_to(name, request, source, ask)}};
  } catch (const text::InputError& error) {
    if (text.empty()) {
      return {{"refusal", shown(error.what())}, {"place", nullptr}};
    }
    const std::string notes = notes_of(source);
    return {{"refusal", shown(error.with_place()) + (notes.empty() ? "" : " " + notes)},
            {"place",
             {{"line", error.place().line},
              {"column", error.place().column},
              {"cause", shown(error.what())}}}};
  } catch (const std::exception& error) {
    return {{"refusal", shown(wording::message_of(error))}, {"place", nullptr}};
  }
}

}  // namespace zigzag::web

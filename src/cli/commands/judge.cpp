#include "tasks/judge.hpp"

#include "cli/command.hpp"
#include "cli/matrix_format.hpp"
#include "cli/submissions.hpp"
#include "runner/one_board_program.hpp"
#include "runner/program.hpp"
#include "runner/solution_file.hpp"
#include "runner/workers.hpp"
#include "view/marks.hpp"
#include "wording/mention.hpp"

namespace zigzag::cli {
namespace {

using options::OptionError;
using text::Json;

struct Judging {
  Call& call;
  tasks::JudgeRequest request{};
  std::optional<std::string> boards{};
  std::optional<std::string> entry{};
  MatrixWriter one_board = nullptr;
  bool csv = false;

  void run() {
    check_flags();
    request.starts_for_each_board = one_board != nullptr;
    request.scores = csv || call.operands.size() > 1 || std::filesystem::is_directory(call.input());
    std::optional<Input> source;
    request.boards = boards ? &source.emplace(*boards, call.console) : nullptr;
    judge::Plan plan;
    try {
      plan = plan_of(request, call.console);
    } catch (const text::InputError& error) {
      throw source->locate(error);
    }
    if (request.scores) {
      judge_class(plan);
      return;
    }
    const view::JudgeResult result = tasks::run(plan, *load(call.input()));
    call.status = result.report.finding ? Exit::not_met : Exit::done;
    call.print(result);
  }

  void check_flags() const {
    const bool is_program = !call.program.empty();
    if (call.operands.empty() != is_program) {
      throw OptionError("give one solution or more: files, a folder, or -- PROGRAM ARG...");
    }
    if (is_program && entry) {
      throw OptionError("--entry names a function in a file, and a program has none");
    }
    if (!is_program && one_board != nullptr) {
      throw OptionError("--one-board runs a program, as in: --one-board grid -- python3 main.py");
    }
    if (csv && (is_program || call.json)) {
      throw OptionError("--csv is a table of files; it goes with neither --json nor a program");
    }
  }

  [[nodiscard]] std::unique_ptr<judge::Solution> load(const std::string& file) const {
    if (one_board != nullptr) {
      return std::make_unique<runner::OneBoardProgram>(call.program, one_board, request.limits);
    }
    if (!call.program.empty()) {
      return std::make_unique<runner::Program>(call.program, request.limits);
    }
    const std::string text = Input(file, call.console, Input::Inline::refused).whole("a solution");
    return std::make_unique<runner::SolutionFile>(runner::Submission{file, text, entry},
                                                  request.limits);
  }

  /// In a worker: the exit status that the file alone would give, and its mark.
  [[nodiscard]] Json mark(const judge::Plan& plan, const std::string& file) const try {
    const view::JudgeResult result = tasks::run(plan, *load(file));
    return {result.report.finding ? Exit::not_met : Exit::done, view::mark_of(file, result)};
  } catch (const std::logic_error& error) {
    return {Exit::bad_input, view::mark_of(file, wording::message_of(error))};
  } catch (const std::exception& error) {
    return {Exit::environment_failed, view::mark_of(file, error.what())};
  }

  void judge_class(judge::Plan plan) {
    const std::vector<std::string> files = submissions_in(call.operands, call.console);
    plan.on_progress = [](const std::string&) {};
    const std::vector<std::string> replies = runner::in_workers(
        files.size(), [&](std::size_t index) { return text::write_json(mark(plan, files[index])); },
        [&](std::size_t done) {
          call.console.progress(fmt::format("judged {} of {} solutions", done, files.size()));
        });
    std::vector<Json> marks;
    std::string lines;
    for (const std::string& file : files) {
      const std::string& text = replies[marks.size()];
      const Json reply = text.empty()
                             ? Json{Exit::environment_failed,
                                    view::mark_of(file, "the process that judged it was ended")}
                             : Json::parse(text);
      call.status = std::max(call.status, reply[0].get<Exit>());
      lines += text::write_json(marks.emplace_back(reply[1])) + '\n';
    }
    call.console.print(call.json ? lines : csv ? view::marks_csv(marks) : view::marks_table(marks));
  }
};

}  // namespace

Command judge_command(Call& call) {
  const auto judging = std::make_shared<Judging>(Judging{call});
  const Fields fields{
      call.json_field(),
      options::flag({"csv", "Print the table of files for a spreadsheet"}, judging->csv),
      options::text({"boards", "Run only your own boards", "FILE"}, judging->boards),
      options::text({"entry", "The function, if it lacks the site's name", "NAME"}, judging->entry),
      matrix_format_field({"one_board", "Start the PROGRAM for each board, written in this way"},
                          judging->one_board)};
  return {"judge",
          "Test a solution and point at its fault, or mark a whole class",
          Operands::files_or_program,
          "  zigzag judge answer.py\n"
          "  zigzag judge answer.cpp --boards failing.txt\n"
          "  zigzag judge homework/ --csv\n"
          "  zigzag judge --one-board grid -- python3 main.py\n"
          "  zigzag judge --stress 60 -- ./my_solver",
          fields + judging->request.fields(),
          [judging] { judging->run(); },
          "zigzag judge SOLUTION... | FOLDER [FLAG...]\n"
          "       zigzag judge [FLAG...] -- PROGRAM [ARG...]\n\n"
          "A SOLUTION is a file as written for the site, in C, C++, C#, Go, Java,\n"
          "JavaScript, Python, Rust or TypeScript. A PROGRAM reads a matrix a line and\n"
          "prints an answer a line, or with --one-board reads one board and exits.\n"
          "This is not a sandbox: the code runs as you, so judge only code that you trust."};
}

}  // namespace zigzag::cli

#include "tasks/judge.hpp"

#include "cli/command.hpp"
#include "runner/program.hpp"
#include "runner/solution_file.hpp"

namespace zigzag::cli {
namespace {

struct Judging {
  Call& call;
  tasks::JudgeRequest request{};
  std::optional<std::string> boards{};
  std::optional<std::string> entry{};

  void run() {
    if (call.operands.size() + (call.program.empty() ? 0 : 1) != 1) {
      throw options::OptionError("give one solution: a file, or -- PROGRAM ARG...");
    }
    if (!call.program.empty() && entry) {
      throw options::OptionError("--entry names a function in a file, and a program has none");
    }
    std::optional<Input> source;
    request.boards = boards ? &source.emplace(*boards, call.console) : nullptr;
    try {
      const view::JudgeResult result = tasks::run(
          request, [this] { return load(); }, call.console);
      call.status = result.report.finding ? Exit::not_met : Exit::done;
      call.print(result);
    } catch (const text::InputError& error) {
      throw source->locate(error);
    }
  }

  [[nodiscard]] std::unique_ptr<judge::Solution> load() const {
    if (!call.program.empty()) {
      return std::make_unique<runner::Program>(call.program, request.limits);
    }
    const std::string text =
        Input(call.input(), call.console, Input::Inline::refused).whole_solution();
    return std::make_unique<runner::SolutionFile>(runner::Submission{call.input(), text, entry},
                                                  request.limits);
  }
};

}  // namespace

Command judge_command(Call& call) {
  const auto judging = std::make_shared<Judging>(Judging{call});
  const Fields fields{
      call.json_field(),
      options::text({"boards", "Run only your own boards", "FILE"}, judging->boards),
      options::text({"entry", "The function, if it lacks the site's name", "NAME"},
                    judging->entry)};
  return {"judge",
          "Test your solution, shrink a failing board, and name the mistake",
          Operands::files_or_program,
          "  zigzag judge answer.py\n"
          "  zigzag judge answer.cpp --boards failing.txt\n"
          "  zigzag judge --stress 60 -- ./my_solver",
          fields + judging->request.fields(),
          [judging] { judging->run(); },
          "A SOLUTION is a C++, Python, Java, JavaScript, Go or Rust file as written for\n"
          "the site. A PROGRAM reads a matrix a line and prints an answer a line.\n"
          "This is not a sandbox: the code runs as you, so judge only code that you trust."};
}

}  // namespace zigzag::cli

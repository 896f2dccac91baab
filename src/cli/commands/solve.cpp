#include "tasks/solve.hpp"

#include "cli/command.hpp"

namespace zigzag::cli {
namespace {

struct Batch {
  Call& call;
  tasks::SolveRequest request{};
  bool keep_going = false;

  void answer_input(const std::string& argument) try {
    Input source(argument, call.console);
    run(
        request, source,
        [&](const view::Answer& answer) { call.console.print_line(to_line(answer, call.json)); },
        [&](const text::InputError& error) { refuse(source.locate(error)); });
  } catch (const UnreadableInput& error) {
    refuse(error);
  }

  void refuse(const std::invalid_argument& error) {
    if (!keep_going) {
      throw std::invalid_argument(error);
    }
    call.status = Exit::bad_input;
    if (!call.json) {
      call.console.print_line("error");
    }
    call.console.refuse(error.what(), call.json);
    Console::flush();
  }
};

}  // namespace

Command solve_command(Call& call) {
  const auto batch = std::make_shared<Batch>(Batch{call});
  const auto run = [&call, batch] {
    for (const std::string& argument :
         call.operands.empty() ? std::vector{call.input()} : call.operands) {
      batch->answer_input(argument);
    }
  };
  const options::Field keep_going =
      options::flag({"keep_going", "Print \"error\" for a bad board and go on"}, batch->keep_going);
  return {"solve",
          "Print the fewest rolls for each board, or -1 if the goal is out of reach",
          Operands::inputs,
          "  zigzag solve '[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]'\n"
          "  zigzag solve --route board.csv\n"
          "  zigzag solve --keep-going --json < boards.jsonl\n"
          "  echo '4-14, 17-7, 28-84' | zigzag solve --cells 100 --start 0",
          Fields{call.json_field(), keep_going} + batch->request.fields(),
          run};
}

}  // namespace zigzag::cli

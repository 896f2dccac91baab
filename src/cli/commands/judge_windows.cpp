// The judge supervises solutions as POSIX processes, which Windows does not have.

#include "cli/command.hpp"
#include "tasks/judge.hpp"

namespace zigzag::cli {

Command judge_command(Call& call) {
  const std::string advice =
      "on Windows, run zigzag judge under WSL, call zigzag.judge from Python, or use the page's "
      "Practise view";
  const auto request = std::make_shared<tasks::JudgeRequest>();
  return {"judge",
          "Test a solution: not in this Windows build",
          Operands::files_or_program,
          "  wsl zigzag judge answer.py",
          Fields{call.json_field()} + request->fields(),
          [advice, request] { throw std::runtime_error(advice); },
          "zigzag judge SOLUTION...\n\n" + view::paragraph(advice)};
}

}  // namespace zigzag::cli

#include "tasks/design.hpp"

#include "cli/command.hpp"
#include "text/writer.hpp"

namespace zigzag::cli {

Command design_command(Call& call) {
  const auto request = std::make_shared<tasks::DesignRequest>();
  return {"design",
          "Make a playable board that meets your targets, as a board file",
          Operands::none,
          "  zigzag design | zigzag draw -o board.svg\n"
          "  zigzag design --players 4 --mean-rounds 15 --p99-rounds 30 > board.json\n"
          "  zigzag design --rolls 9 --unique | zigzag explain",
          request->fields(),
          [&call, request] {
            call.console.print_line(write_board_file(run(*request, call.console).sheet));
          }};
}

}  // namespace zigzag::cli

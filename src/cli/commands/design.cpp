#include "tasks/design.hpp"

#include "cli/command.hpp"
#include "cli/words_file.hpp"
#include "text/writer.hpp"

namespace zigzag::cli {

Command design_command(Call& call) {
  const auto request = std::make_shared<tasks::DesignRequest>();
  const auto takes_nearest = std::make_shared<bool>(false);
  const auto design = [&call, request, takes_nearest] {
    const tasks::DesignResult result = run(*request, call.console);
    if (!result.shortfall.empty()) {
      call.status = Exit::not_met;
      call.console.note("the target was not met. " + result.shortfall +
                        (*takes_nearest ? "" : "\nTo get the nearest board, add --nearest."));
    }
    if (result.shortfall.empty() || *takes_nearest) {
      call.console.print_line(write_board_file(result.sheet));
    }
  };
  const options::Field nearest = options::flag(
      {"nearest", "If a target is missed, print the nearest board; still exit 1"}, *takes_nearest);
  return {"design",
          "Make a playable board that meets your targets, as a board file",
          Operands::none,
          "  zigzag design --size 6 --words spelling.txt | zigzag draw --paper a4 -o sheet.svg\n"
          "  zigzag design --players 4 --mean-minutes 10 --p99-minutes 20 > board.json\n"
          "  zigzag design --rolls 9 --unique | zigzag explain",
          Fields{nearest} + with_words_from_file(request->fields(), call),
          design};
}

}  // namespace zigzag::cli

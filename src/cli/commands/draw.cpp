#include "tasks/draw.hpp"

#include "cli/command.hpp"
#include "cli/output_file.hpp"

namespace zigzag::cli {

Command draw_command(Call& call) {
  const auto request = std::make_shared<tasks::DrawRequest>();
  const auto output = std::make_shared<std::string>("-");
  return {
      "draw",
      "Draw a board as an SVG picture, to look at or to print and play on",
      Operands::one_input,
      "  zigzag draw board.csv --route -o board.svg\n"
      "  zigzag draw board.json --paper a4 --title 'Room 4' --label 12=Sing -o sheet.svg",
      Fields{picture_field({"output", "Write the SVG there, not to standard output"}, *output)} +
          request->fields(),
      [&call, request, output] { write_picture(*output, call.run_on_input(*request).svg, call); }};
}

}  // namespace zigzag::cli

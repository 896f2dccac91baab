#include "cli/command.hpp"
#include "tasks/tutorial.hpp"

namespace zigzag::cli {
namespace {

void hint(Call& call) {
  const std::vector<view::Sections> hints = tasks::hints();
  const options::Option option{.key = "hint",
                               .help = "",
                               .kind = options::Kind::integer,
                               .least = 1,
                               .most = static_cast<double>(hints.size())};
  if (call.operands.size() > 1) {
    throw options::OptionError("give the number of one hint");
  }
  const auto number = static_cast<std::size_t>(
      call.operands.empty() ? 1 : options::parse_value(option, call.operands.front()));
  call.console.print(
      fmt::format("Hint {} of {}\n\n{}\n{}\n", number, hints.size(), to_text(hints[number - 1]),
                  number < hints.size() ? fmt::format("For more: zigzag hint {}", number + 1)
                                        : "The whole solution is in zigzag's docs/tutorial.md."));
}

}  // namespace

Command hint_command(Call& call) {
  return {"hint",
          "Show a hint; each gives away more than the one before",
          Operands::inputs,
          "  zigzag hint\n  zigzag hint 2",
          {},
          [&call] { hint(call); },
          "zigzag hint [NUMBER]"};
}

}  // namespace zigzag::cli

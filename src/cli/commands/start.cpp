#include <algorithm>
#include <sstream>

#include "cli/command.hpp"
#include "cli/output_file.hpp"
#include "runner/supplies.hpp"
#include "tasks/tutorial.hpp"
#include "wording/words.hpp"

namespace zigzag::cli {
namespace {

/// As a shell takes it, and never as a flag.
std::string as_argument(const std::string& name) {
  const bool is_plain = std::ranges::all_of(name, [](unsigned char byte) {
    return std::isalnum(byte) != 0 ||
           std::string_view("._-/").find(static_cast<char>(byte)) != std::string_view::npos;
  });
  std::string quoted = name.starts_with('-') ? "./" : "";
  for (const char letter : name) {
    quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  }
  return is_plain ? quoted : '\'' + quoted + '\'';
}

void start(Call& call) {
  if (call.operands.size() != 1) {
    throw options::OptionError("name one file to write, as in: zigzag start answer.py");
  }
  const std::string& name = call.operands.front();
  if (std::filesystem::exists(std::filesystem::symlink_status(name))) {
    throw std::invalid_argument(name +
                                " is already there, and stays as it is; choose another name");
  }
  if (name.ends_with(".md")) {
    write_file(name, tasks::hand_out());
    call.console.print(fmt::format("Wrote {}, with the problem and how it is marked.\n",
                                   wording::printable(name)));
    return;
  }
  const languages::Language& language = languages::language_of(name);
  std::string text;
  std::istringstream statement(to_text(tasks::statement()));
  for (std::string line; std::getline(statement, line);) {
    text += fmt::format("{}{}{}\n", language.comment, line.empty() ? "" : " ", line);
  }
  write_file(name, fmt::format("{}\n{}", text, runner::starter_of(language)));
  call.console.print(
      fmt::format("Wrote {0}, with the problem and the {1} signature. Fill in the function, then:\n"
                  "  zigzag judge --examples {2}\n"
                  "  zigzag judge {2}\n"
                  "If you are stuck: zigzag hint\n",
                  wording::printable(name), language.name, wording::printable(as_argument(name))));
}

}  // namespace

Command start_command(Call& call) {
  return {"start",
          "Write a file with the problem and an empty solution",
          Operands::inputs,
          "  zigzag start answer.py\n  zigzag start Solution.java\n  zigzag start hand-out.md",
          {},
          [&call] { start(call); },
          "zigzag start FILE\n\nThe FILE's ending chooses the language, and .md gives a hand-out "
          "for a class.\nA file is never replaced."};
}

}  // namespace zigzag::cli

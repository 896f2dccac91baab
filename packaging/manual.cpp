// Usage: zigzag_manual man|bash|zsh TEMPLATE OUTPUT
// Fills a template's @COMMANDS@ line from the same definitions as --help.

#include <fstream>
#include <regex>

#include "cli/help.hpp"

#include <fmt/ranges.h>

namespace zigzag::cli {
namespace {

using options::Option;

std::string replaced(const std::string& text, const char* pattern, const char* replacement) {
  return std::regex_replace(text, std::regex(pattern), replacement);
}

std::string roff(const std::string& text) {
  return replaced(replaced(text, "-", "\\-"), "'", "\\(aq");
}

std::string man_section(const Command& command) {
  const std::string forms = roff(replaced(usage(command), "\n +", "\n.br\n"));
  std::string text = fmt::format(".SS zigzag {}\n{}.\n.PP\n{}\n", command.name,
                                 roff(command.summary), replaced(forms, "\n\n", "\n.PP\n"));
  for (const auto& [option, parse] : command.fields) {
    text += roff(fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", fmt::join(flags_of(option), ", "),
                             option.placeholder, full_help(option)));
  }
  return text + ".PP\nExamples:\n.EX\n" + roff(command.examples) + "\n.EE\n";
}

std::string choices_of(const Option& option) {
  std::vector<std::string> names;
  for (const options::Choice& choice : option.choices) {
    names.push_back(choice.name);
  }
  return fmt::to_string(fmt::join(names, " "));
}

std::string bash_entries(const Command& command) {
  std::string flags;
  std::string values;
  for (const auto& [option, parse] : command.fields) {
    flags += fmt::format("{} ", fmt::join(flags_of(option), " "));
    if (!option.choices.empty()) {
      values += fmt::format("  values[{}]='{}'\n", as_flag(option.key), choices_of(option));
    }
  }
  return fmt::format("  flags[{}]='{}--help'\n{}", command.name, flags, values);
}

std::string zsh_entries(const Command& command) {
  const auto quoted = [](const std::string& text) {
    return " '" + replaced(text, "'", "'\\''") + '\'';
  };
  std::string specs;
  for (const auto& [option, parse] : command.fields) {
    std::string action = option.choices.empty() ? " " : '(' + choices_of(option) + ')';
    action = option.placeholder == "FILE" || option.placeholder == "DIR" ? "_files" : action;
    for (const std::string& flag : flags_of(option)) {
      specs +=
          quoted(fmt::format("*{}[{}]{}", flag, option.help,
                             option.is_switch() ? "" : ':' + option.placeholder + ':' + action));
    }
  }
  return fmt::format("commands+=({})\n[[ $words[2] == {} ]] && specs=({} )\n",
                     quoted(command.name + ':' + command.summary), command.name, specs);
}

bool write(std::string_view kind, const char* template_name, const char* output_name) {
  const auto entries = kind == "bash" ? bash_entries : zsh_entries;
  Call call;
  std::string filling;
  for (const auto make : commands) {
    filling += (kind == "man" ? man_section : entries)(make(call));
  }
  filling += kind == "man" ? fmt::format(".SH EXIT STATUS\n{}\n", exit_statuses) : "";
  std::ifstream input(template_name);
  std::ofstream output(output_name);
  for (std::string line; std::getline(input, line);) {
    output << (line.ends_with("@COMMANDS@") ? filling : line + '\n');
  }
  return input.eof() && output.flush();
}

}  // namespace
}  // namespace zigzag::cli

int main(int argc, char** argv) {
  return argc == 4 && zigzag::cli::write(argv[1], argv[2], argv[3]) ? 0 : 1;
}

#include "cli/flags.hpp"

#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "cli/help.hpp"
#include "cli/suggestion.hpp"
#include "wording/words.hpp"

namespace zigzag::cli {
namespace {

using options::OptionError;

void add_field(CLI::App& app, const options::Field& field) {
  const bool is_switch = field.option.is_switch();
  const std::string names =
      fmt::to_string(fmt::join(flags_of(field.option), is_switch ? ",!" : ","));
  if (is_switch) {
    app.add_flag_function(names,
                          [field](std::int64_t value) { field.set(fmt::to_string(value > 0)); })
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    return;
  }
  const auto set_each = [field](const CLI::results_t& values) {
    std::ranges::for_each(values, [&](const std::string& value) { field.set(value); });
    return true;
  };
  app.add_option(names, set_each)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

/// A grid or a list of pairs may start with a dash too.
bool looks_like_flag(const std::string& argument) {
  return argument.size() > 1 && argument[0] == '-' &&
         argument.find_first_of("[{(") == std::string::npos;
}

[[noreturn]] void refuse_unknown(const Command& command, const std::string& argument) {
  std::vector<std::string> known{"--help"};
  for (const options::Field& field : command.fields) {
    std::ranges::copy(flags_of(field.option), std::back_inserter(known));
  }
  std::erase(known, "-o");
  const bool is_numbers = argument[1] >= '0' && argument[1] <= '9';
  throw OptionError(fmt::format("{} has no flag {}{}", command.name, wording::in_quotes(argument),
                                is_numbers
                                    ? "; give a grid in a file or on standard input"
                                    : suggestion(argument.substr(0, argument.find('=')), known)));
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
  if (command.operands == Operands::none && !operands.empty()) {
    throw OptionError(fmt::format("{} takes only flags, not {}", command.name,
                                  wording::in_quotes(operands.front())));
  }
  if (command.operands == Operands::one_input && operands.size() > 1) {
    throw OptionError(fmt::format(
        "{} takes one board, but was given {} inputs; put quotes around a board that holds spaces",
        command.name, operands.size()));
  }
}

}  // namespace

bool parse_flags(const Command& command, std::span<const std::string> arguments, Call& call) {
  if (const auto dashes = std::ranges::find(arguments, "--");
      dashes != arguments.end() && command.operands == Operands::files_or_program) {
    call.program.assign(dashes + 1, arguments.end());
    arguments = {arguments.begin(), dashes};
  }
  CLI::App app;
  // CLI11 would split a positional argument in square brackets at its commas.
  app.allow_extras();
  for (const options::Field& field : command.fields) {
    add_field(app, field);
  }
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::CallForHelp&) {
    return false;
  } catch (const CLI::ParseError& error) {
    throw OptionError(error.what());
  }
  std::vector<std::string>& rest = call.operands = app.remaining();
  const auto end_of_flags = std::ranges::find(rest, "--");
  if (const auto unknown = std::find_if(rest.begin(), end_of_flags, looks_like_flag);
      unknown != end_of_flags) {
    refuse_unknown(command, *unknown);
  }
  if (end_of_flags != rest.end()) {
    rest.erase(end_of_flags);
  }
  check_operands(command, rest);
  return true;
}

}  // namespace zigzag::cli

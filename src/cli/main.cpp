#include <algorithm>
#include <new>

#include "cli/flags.hpp"
#include "cli/help.hpp"
#include "cli/suggestion.hpp"
#include "cli/system.hpp"
#include "tasks/design.hpp"
#include "wording/mention.hpp"
#include "wording/words.hpp"

namespace zigzag::cli {
namespace {

Command command_named(const std::string& name, Call& call) {
  std::vector<std::string> known{"--help", "--version"};
  for (const auto make : commands) {
    Command command = make(call);
    if (command.name == name) {
      return command;
    }
    known.emplace_back(command.name);
  }
  const std::string hint = suggestion(name, known);
  throw std::invalid_argument(
      fmt::format("{} is no command{}\nSee: zigzag --help", wording::in_quotes(name),
                  hint.empty() ? "; put one first, as in: zigzag solve INPUT" : hint));
}

void dispatch(std::span<const std::string> arguments, Call& call) {
  if (arguments.empty()) {
    throw std::invalid_argument("a command is needed\n\n" + overview(call));
  }
  const std::string& first = arguments.front();
  if (first == "--version") {
    call.console.print_line("zigzag " ZIGZAG_VERSION);
  } else if (first == "help" && arguments.size() > 1) {
    call.console.print_line(help(command_named(arguments[1], call)));
  } else if (first == "help" || first == "--help" || first == "-h") {
    call.console.print_line(overview(call));
  } else if (const Command command = command_named(first, call);
             parse_flags(command, arguments.subspan(1), call)) {
    command.run();
  } else {
    call.console.print_line(help(command));
  }
  Console::flush();
}

Exit run(const std::vector<std::string>& arguments) {
  Call call;
  const auto refuse = [&](const std::string& message, Exit status, const std::string& hint = "") {
    // The fault may have come before the flag was parsed.
    const auto flags_end = std::ranges::find(arguments, "--");
    call.console.refuse(message, std::find(arguments.begin(), flags_end, "--json") != flags_end);
    std::fputs(hint.c_str(), stderr);
    return status;
  };
  try {
    dispatch(arguments, call);
  } catch (const OutputClosed&) {
    return call.status;
  } catch (const options::OptionError& error) {
    return refuse(error.what(), Exit::bad_input, "See: zigzag " + arguments[0] + " --help\n");
  } catch (const tasks::TargetMissed& error) {
    return refuse(error.what(), Exit::not_met);
  } catch (const std::logic_error& error) {
    return refuse(wording::message_of(error), Exit::bad_input);
  } catch (const std::bad_alloc&) {
    return refuse("there is not enough memory for this board", Exit::environment_failed);
  } catch (const std::exception& error) {
    return refuse(error.what(), Exit::environment_failed);
  }
  return call.status;
}

}  // namespace
}  // namespace zigzag::cli

// NOLINTNEXTLINE(bugprone-exception-escape): only if memory runs out before any work.
int main(int argc, char** argv) {
  zigzag::cli::prepare_process();
  return static_cast<int>(zigzag::cli::run({argv + 1, argv + argc}));
}

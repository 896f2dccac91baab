#include "cli/console.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>

#include "cli/help.hpp"
#include "cli/system.hpp"
#include "wording/mention.hpp"
#include "wording/words.hpp"

namespace zigzag::cli {
namespace {

using namespace std::chrono_literals;

[[noreturn]] void fail_to_write() {
  if (is_closed_pipe(errno)) {
    throw OutputClosed{};
  }
  throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

void write_message(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace

Console::Console()
    : results_on_terminal_(isatty(STDOUT_FILENO) != 0),
      messages_on_terminal_(isatty(STDERR_FILENO) != 0) {}

void Console::print(std::string_view text) {
  if (results_on_terminal_) {
    clear_progress();
  }
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    fail_to_write();
  }
}

void Console::print_line(std::string_view line) {
  print(line);
  if (std::putchar('\n') == EOF) {
    fail_to_write();
  }
}

view::Medium Console::medium() const {
  const auto variable = [](const char* name) -> std::string_view {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
  };
  return results_on_terminal_ && variable("NO_COLOR").empty() && variable("TERM") != "dumb"
             ? view::Medium::colour
             : view::Medium::plain;
}

void Console::flush() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    fail_to_write();
  }
}

void Console::note(std::string_view message) {
  clear_progress();
  write_message("zigzag: " + wording::printable_lines(wording::spell(message, as_flag)) + '\n');
}

void Console::refuse(std::string_view message, bool as_json) {
  if (as_json) {
    std::puts(text::write_json({{"error", wording::spell(message, as_flag)}}).c_str());
  }
  std::fflush(stdout);
  note(message);
}

void Console::show_progress(std::string_view status) {
  if (!messages_on_terminal_ || Clock::now() < started_ + 1s) {
    return;
  }
  write_message("\rzigzag: " + std::string(status) + "\x1B[K");
  progress_is_shown_ = true;
}

void Console::clear_progress() {
  if (progress_is_shown_) {
    std::fputs("\r\x1B[K", stderr);
    progress_is_shown_ = false;
  }
}

}  // namespace zigzag::cli

#include "cli/input.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "cli/system.hpp"

namespace zigzag::cli {

Input::Input(std::string argument, Console& console, Inline text)
    : argument_(std::move(argument)), console_(console), name_(argument_) {
  if (argument_ == "-") {
    name_ = "<stdin>";
    file_ = STDIN_FILENO;
  } else if (text == Inline::allowed && argument_.find_first_of("[{(") != std::string::npos &&
             access(argument_.c_str(), F_OK) != 0) {
    name_ = "<argument>";
    text_.emplace(argument_);
    return;
  } else {
    file_ = open_to_read(argument_);
  }
  struct stat status {};
  if (file_ < 0 || fstat(file_, &status) != 0) {
    fail_to_read();
  }
  size_ = S_ISREG(status.st_mode) ? status.st_size : 0;
  is_terminal_ = isatty(file_) != 0;
}

Input::~Input() {
  if (!text_ && argument_ != "-") {
    close(file_);
  }
}

std::size_t Input::read(std::span<char> buffer) {
  if (text_) {
    return text_->read(buffer);
  }
  Console::flush();
  report_progress();
  // NOLINTNEXTLINE(clang-analyzer-unix.BlockInCriticalSection): no lock is held.
  const ssize_t count = ::read(file_, buffer.data(), static_cast<unsigned>(buffer.size()));
  if (count < 0) {
    fail_to_read();
  }
  bytes_read_ += count;
  return static_cast<std::size_t>(count);
}

bool Input::ready() { return text_ || has_input(file_); }

void Input::tell(std::string_view summary) {
  Console::flush();
  console_.note(summary);
}

std::invalid_argument Input::locate(const text::InputError& error) const {
  const auto [line, column] = error.place();
  return std::invalid_argument(fmt::format("{}:{}:{}: {}", name_, line, column, error.what()));
}

std::string Input::whole(std::string_view what) {
  std::string text;
  std::array<char, 1 << 16> buffer{};
  while (const std::size_t count = read(buffer)) {
    if (text.append(buffer.data(), count).size() > text::max_whole_bytes) {
      throw std::length_error(fmt::format("{}: this is past the limit of {} MB for {}", name_,
                                          text::max_whole_bytes / 1'000'000, what));
    }
  }
  return text;
}

void Input::fail_to_read() const {
  const std::system_error error(errno, std::generic_category(), name_ + ": cannot read it");
  if (const int code = error.code().value(); code == EIO || code == ENOMEM || code == EMFILE) {
    throw std::system_error(error);
  }
  throw UnreadableInput(error.what());
}

void Input::report_progress() {
  if (is_terminal_) {
    if (bytes_read_ == 0) {
      console_.note("paste a board and press Enter, twice after a grid; Ctrl-D ends the input");
    }
    return;
  }
  constexpr std::int64_t megabyte = 1'000'000;
  const std::string total = size_ > 0 ? fmt::format(" of {}", size_ / megabyte) : "";
  console_.progress(fmt::format("read {}{} MB", bytes_read_ / megabyte, total));
}

}  // namespace zigzag::cli

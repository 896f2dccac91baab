#pragma once

#include <chrono>
#include <string_view>

#include "tasks/task.hpp"
#include "view/sections.hpp"

namespace zigzag::cli {

/// Thrown when nothing reads standard output any more, which is no fault.
struct OutputClosed {};

/// Results go to standard output; messages and progress go to standard error.
class Console final : public tasks::Observer {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() override { clear_progress(); }

  /// These throw OutputClosed, or std::system_error if the write fails.
  void print(std::string_view text);
  void print_line(std::string_view line);
  static void flush();

  /// Colour only on a terminal whose user has not turned it off.
  [[nodiscard]] view::Medium medium() const;

  /// Writes `zigzag: MESSAGE`.
  void note(std::string_view message) override;

  /// The same after the results so far, and with `as_json` also as a result. Throws nothing.
  void refuse(std::string_view message, bool as_json);

 private:
  using Clock = std::chrono::steady_clock;

  /// Only on a terminal, and once the work has taken a second.
  void show_progress(std::string_view status) override;
  void clear_progress();

  bool results_on_terminal_;
  bool messages_on_terminal_;
  bool progress_is_shown_ = false;
  Clock::time_point started_ = Clock::now();
};

}  // namespace zigzag::cli

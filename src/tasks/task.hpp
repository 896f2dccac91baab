#pragma once

// A task is one thing that a user can ask for. Its request lists its own options, with their
// defaults and ranges, and run() turns the request into a result that `view` can show.
//
// A task takes boards; a front end that was given text reads it first. run() throws InvalidBoard
// for a board that it cannot take, options::OptionError for bad options, and another
// std::logic_error for a request that cannot be met as it stands.

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "options/field.hpp"
#include "text/sheet.hpp"

namespace zigzag::tasks {

using options::Fields;
using options::grouped;
using options::OptionError;

/// Hears from a task while it runs.
class Observer {
 public:
  virtual ~Observer() = default;

  /// A clause that the user should see.
  virtual void note(std::string_view message) = 0;

  /// How far the work has come. A task may say so very often.
  void progress(std::string_view status);

 private:
  /// Gets at most ten a second. Each status replaces the last.
  virtual void show_progress(std::string_view status) = 0;

  std::chrono::steady_clock::time_point next_progress_;
};

/// For a task that studies every cell. Throws InvalidBoard past `max_studied_cells`.
void check_studied_size(const text::Sheet& sheet, std::string_view task);

[[nodiscard]] options::Field turn_seconds_field(double& seconds);

struct Seed {
  std::optional<std::int64_t> value;

  [[nodiscard]] options::Field field();

  /// Without a value, picks one and tells the user how to get the same again.
  [[nodiscard]] std::uint64_t or_fresh(Observer& observer) const;

  /// Without a value, the one that makes the usual suite.
  [[nodiscard]] std::uint64_t or_usual() const;
};

}  // namespace zigzag::tasks

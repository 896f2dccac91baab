#pragma once

#include <optional>
#include <span>
#include <string>

#include "judge/outcome.hpp"
#include "runner/languages.hpp"
#include "runner/supervision.hpp"
#include "runner/workspace.hpp"

namespace zigzag::runner {

struct Submission {
  std::string name;  ///< Its extension gives the language.
  std::string text;
  std::optional<std::string> entry;  ///< The function, if it lacks the site's name.
};

/// A file as it is written for the site.
/// Throws std::runtime_error, saying what to install, if its toolchain is missing.
class SolutionFile final : public judge::Solution {
 public:
  /// Compiles it. Throws std::invalid_argument for an unknown language or a bad name for the entry.
  SolutionFile(const Submission& submission, Limits limits);

  void run(std::span<const Matrix> boards, double timeout,
           const judge::Listener& listener) override;

 private:
  void build();
  ProcessResult execute(std::vector<std::string> command, Limits limits, double start_up,
                        const std::function<bool(std::string_view)>& listener) const;
  [[nodiscard]] judge::Outcome failure_of(ProcessResult result, bool has_loaded) const;
  [[nodiscard]] judge::Outcome missing_entry() const;

  /// The prints without the driver's noise, and with the user's own name for the file.
  [[nodiscard]] std::string tidied(std::string_view prints, bool has_failed) const;

  const Language& language_;
  std::string name_;
  std::string entry_;
  Limits limits_;
  Workspace workspace_;
  std::optional<judge::Outcome> build_failure_;
};

}  // namespace zigzag::runner

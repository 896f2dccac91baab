#pragma once

#include <optional>
#include <span>
#include <string>

#include "judge/outcome.hpp"
#include "runner/languages.hpp"
#include "runner/pattern.hpp"
#include "runner/supervision.hpp"
#include "runner/workspace.hpp"

namespace zigzag::runner {

struct Submission {
  std::string name;  ///< Its extension gives the language.
  std::string text;
  std::optional<std::string> entry;  ///< The function, if it lacks the site's name.
};

/// A file as it is written for the site.
/// Throws std::runtime_error, saying what to install, if its toolchain is missing or lacks
/// something that the site has.
class SolutionFile final : public judge::Solution {
 public:
  /// Compiles it. Throws std::invalid_argument for an unknown language or a bad name for the entry.
  SolutionFile(const Submission& submission, Limits limits);

  void run(std::span<const Matrix> boards, double timeout,
           const judge::Listener& listener) override;

 private:
  void build();
  ProcessResult execute(Launch launch, Limits limits, double start_up,
                        const std::function<bool(std::string_view)>& listener) const;
  [[nodiscard]] judge::Outcome outcome_of_line(std::string_view line) const;
  [[nodiscard]] judge::Outcome failure_of(ProcessResult result) const;
  [[nodiscard]] judge::Outcome error_outcome(judge::Verdict verdict, const std::string& error,
                                             const std::string& trace) const;
  [[nodiscard]] judge::Outcome missing_entry() const;

  /// With the user's own name for the file.
  [[nodiscard]] std::string with_own_name(std::string text) const;

  const Language& language_;
  std::string name_;
  std::string entry_;
  Limits limits_;
  Pattern noise_;
  Pattern out_of_memory_;
  Workspace workspace_;
  std::optional<judge::Outcome> build_failure_;
};

}  // namespace zigzag::runner

#include "script/solution.hpp"

#include "judge/errors.hpp"

namespace zigzag::script {
namespace {

using judge::Outcome;
using judge::Verdict;

class ScriptSolution final : public judge::Solution {
 public:
  ScriptSolution(const Ask& ask, judge::Limits limits, bool keeps_all_prints)
      : ask_(ask), limits_(limits), keeps_all_prints_(keeps_all_prints) {}

  void run(std::span<const Matrix> boards, double timeout,
           const judge::Listener& listener) override {
    const Json loaded = ask({{"seconds", limits_.seconds}, {"keeps_prints", true}});
    if (loaded.contains("failure")) {
      Outcome outcome = outcome_from(loaded);
      outcome.before_any_board = true;
      listener(outcome);
      return;
    }
    for (const Matrix& board : boards) {
      const bool keeps_prints = keeps_all_prints_ || &board == &boards.back();
      Outcome outcome = outcome_from(
          ask({{"board", board}, {"keeps_prints", keeps_prints}, {"seconds", timeout}}));
      if (keeps_prints && &board == &boards.front()) {
        outcome.prints.insert(0, loaded.value("prints", ""));
      }
      if (!listener(outcome) || outcome.is_at_limit()) {
        return;
      }
    }
  }

  [[nodiscard]] double seconds() const override { return seconds_; }

 private:
  Json ask(const Json& question) {
    Json reply = ask_(question);
    seconds_ += reply.value("seconds", 0.0);
    return reply;
  }

  [[nodiscard]] Outcome outcome_from(const Json& reply) const {
    const std::string failure = reply.value("failure", "");
    Outcome outcome;
    if (failure.empty()) {
      outcome = judge::outcome_of_line(reply.value("returned", ""), "returned");
    } else if (failure == "timeout") {
      outcome = judge::timed_out(limits_);
    } else if (failure == "memory") {
      outcome = {.verdict = Verdict::memory_limit,
                 .detail = "It needed more memory or stack than it can have here."};
    } else if (failure == "no-entry") {
      outcome = {.verdict = Verdict::compile_error,
                 .detail = "It has no function snakesAndLadders."};
    } else {
      outcome = judge::outcome_of_error(
          failure == "syntax" ? Verdict::compile_error : Verdict::runtime_error,
          reply.value("error", ""), reply.value("trace", ""), reply.value("file", "solution"));
    }
    outcome.prints = reply.value("prints", "");
    return outcome;
  }

  const Ask& ask_;
  judge::Limits limits_;
  bool keeps_all_prints_;
  double seconds_ = 0;
};

}  // namespace

std::unique_ptr<judge::Solution> solution(const Ask& ask, judge::Limits limits,
                                          bool keeps_all_prints) {
  return std::make_unique<ScriptSolution>(ask, limits, keeps_all_prints);
}

}  // namespace zigzag::script

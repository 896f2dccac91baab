#include "judge/diagnosis.hpp"

#include <algorithm>
#include <array>

#include "judge/clues.hpp"
#include "judge/prediction.hpp"

namespace zigzag::judge {
namespace {

using Kind = Prediction::Kind;
using Observations = std::vector<Observation>;
using Result = Observation::Result;

bool allows(const Prediction& prediction, const Observation& seen) {
  if (prediction.kind == Kind::anything || seen.result == Result::cut_short) {
    return true;
  }
  if (seen.result == Result::out_of_range) {
    return prediction.may_stray;
  }
  if (seen.result == Result::endless) {
    return prediction.may_run_on;
  }
  if (prediction.kind == Kind::not_minus_one) {
    return seen.answer != -1;
  }
  return prediction.kind == Kind::rolls && seen.answer == prediction.rolls;
}

/// One or two mistakes, each written in one of its ways.
using Hypothesis = std::vector<Fault>;

/// Holds models against the observations.
class Comparison {
 public:
  explicit Comparison(Observations observations) : observations_(std::move(observations)) {
    const auto end = std::stable_partition(observations_.begin(), observations_.end(),
                                           [](const Observation& seen) { return seen.is_wrong(); });
    wrong_ = end - observations_.begin();
  }

  /// Those that allow every outcome and predict a fair share of the wrong ones.
  std::vector<Hypothesis> simplest_that_fit() {
    std::vector<Fault> faults;
    std::vector<Hypothesis> found;
    for (const Mistake& mistake : modelled_mistakes()) {
      for (const Model& model : mistake.models) {
        if (fits(model)) {
          found.push_back({{&mistake, model}});
        }
        // A cap could be fitted to cover for another mistake.
        if (model.most_rolls == 0) {
          faults.push_back({&mistake, model});
        }
      }
    }
    if (!found.empty()) {
      return found;
    }
    constexpr std::size_t plainly_ambiguous = 200;
    for (auto first = faults.begin(); first != faults.end(); ++first) {
      for (auto second = first; second != faults.end(); ++second) {
        const std::optional<Model> both = merged(first->model, second->model);
        if (first->mistake != second->mistake && both && fits(*both)) {
          found.push_back({*first, *second});
        }
      }
      if (found.size() > plainly_ambiguous) {
        return {};
      }
    }
    return found;
  }

 private:
  bool fits(const Model& model) {
    std::ptrdiff_t predicted = 0;
    for (auto seen = observations_.begin(); seen != observations_.end(); ++seen) {
      const Prediction prediction = predict(model, *seen->board);
      if (!allows(prediction, *seen)) {
        // A board that refutes one model is likely to refute the next.
        std::rotate(observations_.begin(), seen, seen + 1);
        return false;
      }
      predicted += seen->is_wrong() && prediction.kind != Kind::anything ? 1 : 0;
    }
    return predicted >= std::max<std::ptrdiff_t>(3, wrong_ / 4);
  }

  Observations observations_;
  std::ptrdiff_t wrong_;
};

/// What every hypothesis has, of mistakes or of their parts.
template <class Key>
std::vector<Key> common_to(const std::vector<Hypothesis>& hypotheses, Key (*key_of)(const Fault&)) {
  std::vector<Key> common;
  for (const Fault& fault : hypotheses.empty() ? Hypothesis{} : hypotheses.front()) {
    const auto has_it = [&](const Hypothesis& hypothesis) {
      return key_of(hypothesis.front()) == key_of(fault) ||
             key_of(hypothesis.back()) == key_of(fault);
    };
    if (std::all_of(hypotheses.begin(), hypotheses.end(), has_it) &&
        (common.empty() || common.back() != key_of(fault))) {
      common.push_back(key_of(fault));
    }
  }
  return common;
}

std::vector<Part> common_parts(const std::vector<Hypothesis>& hypotheses) {
  return common_to<Part>(hypotheses, [](const Fault& fault) { return fault.mistake->part; });
}

/// Gives each fault the simplest board whose outcome the other fault alone would not give; if it
/// can, one that this fault alone accounts for.
void add_proofs(Hypothesis& faults, const Observations& observations) {
  for (Fault& fault : faults) {
    const Model rest = faults.size() == 1 ? Model{} : faults[&fault == faults.data() ? 1 : 0].model;
    for (const Observation& seen : observations) {
      if (!seen.is_wrong() || allows(predict(rest, *seen.board), seen)) {
        continue;
      }
      const Prediction alone = predict(fault.model, *seen.board);
      const bool is_enough = alone.kind != Kind::anything && allows(alone, seen);
      if (is_enough || fault.board.empty()) {
        fault.board = *seen.board;
        fault.answer = seen.answer;
      }
      if (is_enough) {
        break;
      }
    }
  }
}

/// Boards that bring in one more part of a solution than those before.
struct Stage {
  unsigned lacks;            ///< The traits that they are without.
  std::optional<Part> part;  ///< What a first failure here points at, if no model says more.
};

constexpr unsigned hard = has_chain | has_no_route;
constexpr std::array<Stage, 7> stages{{
    {has_shortcut, std::nullopt},
    {hard | has_snake | has_several | has_ladder_to_goal, Part::numbering},
    {hard | has_snake | has_several, Part::goal},
    {hard | has_snake, Part::search},
    {hard, std::nullopt},
    {has_chain, Part::goal},
    {0, std::nullopt},
}};

std::vector<Part> parts_by_stage(const Observations& observations) {
  const auto is_wrong = [](const Observation& seen) { return seen.is_wrong(); };
  for (const Stage& stage : stages) {
    Observations staged;
    std::copy_if(observations.begin(), observations.end(), std::back_inserter(staged),
                 [&](const Observation& seen) { return (seen.traits & stage.lacks) == 0; });
    if (std::none_of(staged.begin(), staged.end(), is_wrong)) {
      continue;
    }
    if (std::all_of(staged.begin(), staged.end(), [](const Observation& seen) {
          return !seen.is_wrong() || seen.result == Result::endless;
        })) {
      const bool needs_loop =
          std::all_of(staged.begin(), staged.end(), [](const Observation& seen) {
            return !seen.is_wrong() || (seen.traits & has_endless_chain) != 0;
          });
      const bool ends_without_route =
          std::any_of(staged.begin(), staged.end(), [](const Observation& seen) {
            return seen.result == Result::right && (seen.traits & has_no_route) != 0;
          });
      return {needs_loop && ends_without_route ? Part::shortcuts : Part::search};
    }
    if (const std::vector<Hypothesis> fitting = Comparison(staged).simplest_that_fit();
        !fitting.empty()) {
      return common_parts(fitting);
    }
    return stage.part ? std::vector{*stage.part} : std::vector<Part>{};
  }
  return {};
}

}  // namespace

Diagnosis diagnose(const Evidence& evidence) {
  const Observations observations = evidence.observations();
  if (!evidence.is_consistent()) {
    return {.clues = {"It gave different results for the same board in different runs."}};
  }
  Diagnosis diagnosis{.clues = clues_from(observations)};
  const std::vector<Hypothesis> fitting = Comparison(observations).simplest_that_fit();
  if (fitting.empty()) {
    diagnosis.parts = parts_by_stage(observations);
    return diagnosis;
  }
  diagnosis.parts = common_parts(fitting);
  const auto mistakes =
      common_to<const Mistake*>(fitting, [](const Fault& fault) { return fault.mistake; });
  if (mistakes.size() == fitting.front().size()) {
    diagnosis.faults = fitting.front();
    add_proofs(diagnosis.faults, observations);
  }
  return diagnosis;
}

}  // namespace zigzag::judge

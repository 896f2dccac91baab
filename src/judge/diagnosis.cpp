#include "judge/diagnosis.hpp"

#include "zigzag/solve.hpp"

namespace zigzag::judge {

Diagnosis::Diagnosis() {
  for (const Mistake& mistake : modelled_mistakes()) {
    for (const Model& model : mistake.models) {
      suspects_.push_back({&mistake, &model});
    }
  }
}

void Diagnosis::observe(const Matrix& board, const Outcome& outcome) {
  const int right = snakes_and_ladders(board);
  std::vector<Suspect> kept;
  for (Suspect suspect : suspects_) {
    const std::optional<int> predicted = (*suspect.model)(board);
    if (!predicted || predicted == outcome.answer) {
      suspect.predicted += predicted && predicted != right ? 1 : 0;
      kept.push_back(suspect);
    }
  }
  suspects_ = kept;
}

const Mistake* Diagnosis::conclusion() const {
  constexpr int enough = 3;
  const Mistake* found = nullptr;
  for (const Suspect& suspect : suspects_) {
    if (suspect.mistake != suspects_.front().mistake) {
      return nullptr;
    }
    found = suspect.predicted >= enough ? suspect.mistake : found;
  }
  return found;
}

}  // namespace zigzag::judge

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "odds/chain.hpp"

namespace zigzag::odds {

/// The distribution of a game's length, in one token's turns or in a race's rounds: a list of its
/// first turns, and then a tail in which each turn has the same chance to be the last. Without the
/// tail, the figures that need it are nothing.
class Lengths {
 public:
  /// Past this, the count of a percentile cannot be given exactly.
  static constexpr double most_turns = 1e9;

  /// Takes the chances that the next turn is the last, and that more are needed.
  void add_turn(double last, double survival);
  void add_tail(double chance) { tail_chance_ = chance; }

  [[nodiscard]] bool is_whole() const { return tail_chance_.has_value(); }
  [[nodiscard]] std::size_t turns_followed() const { return last_at_.size() - 1; }
  [[nodiscard]] double tail_chance() const { return tail_chance_.value(); }

  /// The chance of more turns than this, and of exactly that many. Past those followed, each needs
  /// is_whole().
  [[nodiscard]] double survival(double turns) const;
  [[nodiscard]] double last_at(std::size_t turn) const;

  /// The least t for which more turns have at most this chance.
  [[nodiscard]] std::optional<double> turns_until(double chance) const;

  /// The same as an exact count.
  [[nodiscard]] std::optional<std::int64_t> percentile(double chance_of_more) const;

  [[nodiscard]] std::optional<std::int64_t> mode() const;

 private:
  std::vector<double> survival_{1};  ///< By turn.
  std::vector<double> last_at_{0};
  std::size_t likeliest_ = 0;
  std::optional<double> tail_chance_;
};

/// When the rest of a token's game cannot matter any more.
struct Accuracy {
  int racing = 1;            ///< How many tokens of a race start alike.
  double rounds = 1e-14;     ///< What the rest may add to that race's mean.
  bool covers_token = true;  ///< Whether the token's own mode and 99% must be passed too.
};

/// Follows a token turn by turn until its whereabouts have settled or the accuracy is reached, but
/// for no more than `work` rolls from states. The chain has no traps, and `means` are its mean
/// turns.
[[nodiscard]] Lengths lengths_of(const Chain& chain, const std::vector<double>& means,
                                 Accuracy accuracy, double work);

}  // namespace zigzag::odds

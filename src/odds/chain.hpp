#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "odds/outcomes.hpp"
#include "zigzag/board.hpp"

namespace zigzag::odds {

/// A board as a Markov chain. Its states are the cells that the token can stand on and still finish
/// from, lowest first. Two more, goal() and trap(), end the game.
class Chain {
 public:
  using State = std::uint32_t;

  /// For a token that stands on `start`. Finds the traps by graph search, in time in proportion to
  /// cells × outcomes.
  Chain(const Board& board, Cell start);
  explicit Chain(const Board& board) : Chain(board, board.rules().start) {}

  /// 0 if the start itself is a trap.
  [[nodiscard]] State size() const { return size_; }
  [[nodiscard]] State start() const { return start_; }
  [[nodiscard]] State goal() const { return size_; }
  [[nodiscard]] State trap() const { return size_ + 1; }

  [[nodiscard]] std::span<const Outcome> outcomes() const { return outcomes_; }

  /// Where each outcome leads.
  [[nodiscard]] std::span<const State> moves(State from) const {
    return std::span(moves_).subspan(from * width_, width_);
  }

  /// Whether an outcome is the last roll of its turn.
  [[nodiscard]] bool ends_turn(State from, std::size_t outcome) const {
    return !outcomes_[outcome].rolls_again || moves(from)[outcome] == goal();
  }

  /// The cells that the token can stand on and never finish from, lowest first.
  [[nodiscard]] const std::vector<Cell>& traps() const { return traps_; }

 private:
  std::vector<Outcome> outcomes_;
  std::size_t width_ = outcomes_.size();
  State size_ = 0;
  State start_ = 0;
  std::vector<State> moves_;
  std::vector<Cell> traps_;
};

}  // namespace zigzag::odds

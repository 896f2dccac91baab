#pragma once

#include <string_view>
#include <vector>

#include "text/shortcut_draft.hpp"

namespace zigzag::text {

enum class WordRole { filler, distance, kind, source, target };

/// What a word says in a list of shortcuts.
struct GameWord {
  WordRole role;
  /// What a kind is, or what has such an end: a snake has a head, and a ladder a foot.
  Direction direction = Direction::either;
  bool is_plural = false;
};

/// The game's words in a text, which may be joined as in `snake_heads` or `addLadder`.
[[nodiscard]] std::vector<GameWord> game_words_in(std::string_view text);

/// The direction that the words so far give to the next pair. Depth counts the brackets around.
class Headings {
 public:
  /// "Snakes and ladders" names neither. Returns whether the word is the second of such two.
  bool add_kind(GameWord word, int depth) {
    const Direction before = is_fresh_ ? direction_ : word.direction;
    direction_ = before != word.direction ? Direction::either : word.direction;
    ends_with_line_ = !word.is_plural;
    is_fresh_ = true;
    has_pairs_ = false;
    depth_ = depth;
    return before != word.direction && before != Direction::either &&
           word.direction != Direction::either;
  }

  void add_other_word(int depth) { end_if(!is_fresh_ && depth <= depth_); }
  void close_bracket(int depth) { end_if(depth < depth_); }

  void add_pair() {
    is_fresh_ = false;
    has_pairs_ = true;
  }

  /// A singular word beside a pair speaks of its own line, and one above pairs is a heading.
  void end_line(int depth, bool is_blank) {
    is_fresh_ = false;
    if (depth <= depth_) {
      end_if(has_pairs_ && (ends_with_line_ || is_blank));
      ends_with_line_ = false;
    }
  }

  void end_if(bool holds) { direction_ = holds ? Direction::either : direction_; }
  [[nodiscard]] Direction direction() const { return direction_; }
  [[nodiscard]] bool is_beside() const { return ends_with_line_; }

 private:
  Direction direction_ = Direction::either;
  int depth_ = 0;
  bool is_fresh_ = false;  ///< No pair or line end has come since the word.
  bool has_pairs_ = false;
  bool ends_with_line_ = false;
};

}  // namespace zigzag::text

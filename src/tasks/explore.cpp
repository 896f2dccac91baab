#include "tasks/explore.hpp"

#include "board/limits.hpp"
#include "zigzag/solve.hpp"

namespace zigzag::tasks {

Fields ExploreRequest::fields() {
  return Fields{options::number({"pick", "", "K", "Which board"}, pick, 1, options::unlimited),
                options::integers({"shortcut", "", "FROM,TO"}, shortcut)} +
         captions.fields() + reading.fields();
}

view::Study run(ExploreRequest request, text::Source& source) {
  std::optional<text::Sheet> picked;
  std::int64_t boards = 0;
  text::read_boards(source, request.reading.read_options(), [&](text::Sheet&& sheet, text::Place) {
    if (++boards <= request.pick) {
      picked = std::move(sheet);
    }
  });
  view::Study study{std::move(picked).value(), boards};
  Board& board = study.sheet.board;
  if (const std::vector<Cell>& ends = request.shortcut; !ends.empty()) {
    std::vector<Shortcut> shortcuts = board.shortcuts();
    std::erase_if(shortcuts, [&](Shortcut other) { return other.from == ends.front(); });
    std::erase(study.sheet.self_shortcuts, ends.front());
    shortcuts.push_back({ends.front(), ends.back()});
    board = Board::from_shortcuts(board.cells(), shortcuts, board.rules());
  }
  std::erase_if(request.captions.labels,
                [&](const auto& label) { return label.first > board.cells(); });
  request.captions.apply(study.sheet);
  study.rolls = fewest_rolls(board);
  if (board.cells() <= max_studied_cells) {
    study.search = explain::explain(board);
  }
  return study;
}

}  // namespace zigzag::tasks

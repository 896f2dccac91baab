class Solution {
 public:
  int snakesAndLadders(vector<vector<int>>& board) {
    const int side = static_cast<int>(board.size());
    const int goal = side * side;

    const auto target = [&](int cell) {
      const int rows_below = (cell - 1) / side;
      const int along = (cell - 1) % side;
      return board[side - 1 - rows_below][rows_below % 2 == 0 ? along : side - 1 - along];
    };

    vector<int> rolls(goal + 1, -1);
    rolls[1] = 0;
    queue<int> cells;
    for (cells.push(1); !cells.empty(); cells.pop()) {
      const int cell = cells.front();
      for (int landed = cell + 1; landed < cell + 6 && landed <= goal; ++landed) {
        const int stop = target(landed) == -1 ? landed : target(landed);
        if (rolls[stop] == -1) {
          rolls[stop] = rolls[cell] + 1;
          cells.push(stop);
        }
      }
    }
    return rolls[goal];
  }
};

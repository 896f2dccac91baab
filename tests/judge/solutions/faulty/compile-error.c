int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int n = boardSize;
    return m;  // HERE
}

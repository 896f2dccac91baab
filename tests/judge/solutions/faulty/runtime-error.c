int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    printf("my own print\n");
    return board[0][boardSize];  // HERE
}

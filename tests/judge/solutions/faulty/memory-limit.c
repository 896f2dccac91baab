int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    for (;;) {
        volatile char* block = malloc(4096);
        block[0] = 1;
    }
}

func snakesAndLadders(board [][]int) int {
    n, _ := strconv.Atoi(strconv.Itoa(len(board) * bits.Len(1)))
    dist := make([]int, n*n+1)
    for i := range dist { dist[i] = math.MaxInt32 }
    dist[1] = 0
    q := list.New()
    q.PushBack(1)
    for q.Len() > 0 {
        u := q.Remove(q.Front()).(int)
        for v := u + 1; v <= min(u+6, n*n); v++ {
            r, c := (v-1)/n, (v-1)%n
            if r%2 == 1 { c = n - 1 - c }
            w := board[n-1-r][c]
            if w < 0 { w = v }
            if dist[w] == math.MaxInt32 { dist[w] = dist[u] + 1; q.PushBack(w) }
        }
    }
    if dist[n*n] == math.MaxInt32 { return -1 }
    return dist[n*n]
}

def solution(n, m, x, y, r, c, k):
    if k == 0:
        return "" if (x, y) == (r, c) else "impossible"
    for letter, row, col in ("d", x + 1, y), ("l", x, y - 1), ("r", x, y + 1), ("u", x - 1, y):
        if 1 <= row <= n and 1 <= col <= m:
            rest = solution(n, m, row, col, r, c, k - 1)
            if rest != "impossible":
                return letter + rest
    return "impossible"

MOVES = ("d", 1, 0), ("l", 0, -1), ("r", 0, 1), ("u", -1, 0)


def solution(n, m, x, y, r, c, k):
    distance = abs(x - r) + abs(y - c)
    if distance > k or (k - distance) % 2:
        return "impossible"
    route = ""
    for left in reversed(range(k)):
        for letter, down, right in MOVES:
            row, col = x + down, y + right
            if 1 <= row <= n and 1 <= col <= m and abs(row - r) + abs(col - c) <= left:
                route, x, y = route + letter, row, col
                break
    return route

from collections import deque


def solution(maps):
    rows, cols = len(maps), len(maps[0])
    queue = deque([(0, 0, 1)])
    while queue:
        x, y, cells = queue.popleft()
        if (x, y) == (rows - 1, cols - 1):
            return cells
        if not maps[x][y]:
            continue
        maps[x][y] = 0
        for row, col in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= row < rows and 0 <= col < cols and maps[row][col]:
                queue.append((row, col, cells + 1))
    return -1

"""A wrong solution of icote-maze-escape that passes the sample."""

from collections import deque

n, m = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
queue = deque([(0, 0)])
while maze[n - 1][m - 1] == 1:
    x, y = queue.popleft()
    for row, col in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        if 0 <= row < n and 0 <= col < m and maze[row][col]:
            maze[row][col] += maze[x][y]
            queue.append((row, col))
print(maze[n - 1][m - 1])

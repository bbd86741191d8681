from collections import deque

n, m = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
cells = {(0, 0): 1}
queue = deque(cells)
while queue:
    x, y = queue.popleft()
    for row, col in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        if 0 <= row < n and 0 <= col < m and maze[row][col] and (row, col) not in cells:
            cells[row, col] = cells[x, y] + 1
            queue.append((row, col))
print(cells[n - 1, m - 1])

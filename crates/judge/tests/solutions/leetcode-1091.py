STEPS = [(1, 0), (0, -1), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1)]


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0]:
            return -1
        if n == 1:
            return 1
        grid[0][0] = 1
        queue = [(0, 0, 1)]
        for x, y, cells in queue:
            for down, right in STEPS:
                row, col = x + down, y + right
                if 0 <= row < n and 0 <= col < n and not grid[row][col]:
                    if row == col == n - 1:
                        return cells + 1
                    grid[row][col] = 1
                    queue.append((row, col, cells + 1))
        return -1

import heapq


class Solution:
    def findShortestWay(self, maze, start, goal):
        rows, cols, goal = len(maze), len(maze[0]), tuple(goal)
        best = {tuple(start): (0, "")}
        queue = [(0, "", tuple(start))]
        while queue:
            cost, route, cell = heapq.heappop(queue)
            if cell == goal:
                return route
            if (cost, route) > best[cell]:
                continue
            for letter, down, right in ("d", 1, 0), ("l", 0, -1), ("r", 0, 1), ("u", -1, 0):
                (row, col), length = cell, 0
                while 0 <= row + down < rows and 0 <= col + right < cols:
                    if maze[row + down][col + right] or (row, col) == goal:
                        break
                    row, col, length = row + down, col + right, length + 1
                offer, end = (cost + length, route + letter), (row, col)
                if length and (end not in best or offer < best[end]):
                    best[end] = offer
                    heapq.heappush(queue, (*offer, end))
        return "impossible"

k = int(input())
cols, rows = map(int, input().split())
grid = [input().split() for _ in range(rows)]
stride = cols + 2
STEPS = [(1, 0), (-1, 0), (stride, 0), (-stride, 0)]
LEAPS = [(a * stride + b, 1) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
fewest = {x * stride + y: k + 1 for x in range(rows) for y in range(cols) if grid[x][y] == "0"}
fewest[0], queue, answer = 0, [(0, 0, 0)], -1
for cell, leaps, moves in queue:
    if cell == (rows - 1) * stride + cols - 1:
        answer = moves
        break
    for step, cost in STEPS + LEAPS:
        if leaps + cost < fewest.get(cell + step, 0):
            fewest[cell + step] = leaps + cost
            queue.append((cell + step, leaps + cost, moves + 1))
print(answer)

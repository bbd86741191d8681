rows, cols, k = map(int, input().split())
maze = "*" * (cols + 1) + "".join(input() + "*" for _ in range(rows)) + "*" * (cols + 1)
moves = ("D", cols + 1), ("L", -1), ("R", 1), ("U", -cols - 1)
cell = maze.index("X")
distance, queue = {cell: 0}, [cell]
for known in queue:
    for _, step in moves:
        if maze[known + step] != "*" and known + step not in distance:
            distance[known + step] = distance[known] + 1
            queue.append(known + step)
route = []
for left in reversed(range(k if k % 2 == 0 and len(queue) > 1 else 0)):
    for letter, step in moves:
        if distance.get(cell + step, k) <= left:
            route.append(letter)
            cell += step
            break
print("".join(route) or "IMPOSSIBLE")

import sys

cols, rows, *box = map(int, sys.stdin.read().split())
ripe, days = [cell for cell, tomato in enumerate(box) if tomato == 1], -1
while ripe:
    today, ripe, days = ripe, [], days + 1
    for cell in today:
        col = cell % cols
        for other in cell - cols, cell + cols, cell - (col > 0), cell + (col + 1 < cols):
            if 0 <= other < rows * cols and box[other] == 0:
                box[other] = 1
                ripe.append(other)
print(-1 if 0 in box else days)

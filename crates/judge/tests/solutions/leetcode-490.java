package practice;

class Solution {
    Set<List<Integer>> seen = new HashSet<>();

    public boolean hasPath(int[][] maze, int[] start, int[] destination) {
        System.out.println("a debug print");
        if (Arrays.equals(start, destination)) return true;
        if (!seen.add(List.of(start[0], start[1]))) return false;
        for (int[] way : new int[][] {{1, 0}, {0, -1}, {0, 1}, {-1, 0}}) {
            int row = start[0], col = start[1];
            while (row >= 0 && row < maze.length && col >= 0 && col < maze[0].length && maze[row][col] == 0) {
                row += way[0];
                col += way[1];
            }
            if (hasPath(maze, new int[] {row - way[0], col - way[1]}, destination)) return true;
        }
        return false;
    }
}

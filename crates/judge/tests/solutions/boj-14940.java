import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] arguments) throws IOException {
        StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        input.nextToken();
        int rows = (int) input.nval;
        input.nextToken();
        int cols = (int) input.nval;
        int[] distance = new int[rows * cols];
        Deque<Integer> queue = new ArrayDeque<>();
        for (int cell = 0; cell < distance.length; cell++) {
            input.nextToken();
            distance[cell] = input.nval == 1 ? -1 : 0;
            if (input.nval == 2) queue.add(cell);
        }
        while (!queue.isEmpty()) {
            int cell = queue.poll(), col = cell % cols;
            for (int next : new int[] {cell - cols, cell + cols, col > 0 ? cell - 1 : -1, col + 1 < cols ? cell + 1 : -1}) {
                if (next >= 0 && next < distance.length && distance[next] < 0) {
                    distance[next] = distance[cell] + 1;
                    queue.add(next);
                }
            }
        }
        StringBuilder output = new StringBuilder();
        for (int cell = 0; cell < distance.length; cell++) {
            output.append(distance[cell]).append(cell % cols + 1 < cols ? ' ' : '\n');
        }
        System.out.print(output);
    }
}

import java.io.File;
import java.util.Arrays;
import java.util.Scanner;

/** The recursive assignment, on the x format. Usage: java Maze FILE [STYLE-OR-BUG] */
public class Maze {
    private static String mode = "";
    private final char[][] maze;
    private final boolean[][] visited;
    private int startRow, startCol;

    private Maze(Scanner file) {
        int size = Integer.parseInt(file.nextLine().trim());
        maze = new char[size][];
        visited = new boolean[size][size];
        for (int row = 0; row < size; row++) {
            String line = is("reads-words") ? file.next() : file.nextLine();
            maze[row] = line.toCharArray();
            if (line.contains("S")) {
                startRow = is("swaps-start") ? line.indexOf('S') : row;
                startCol = is("swaps-start") ? row : line.indexOf('S');
            }
        }
    }

    private static boolean is(String name) {
        return mode.equals(name);
    }

    private boolean solve(int row, int col) {
        if (maze[row][col] == 'E') return true;
        if (maze[row][col] == 'X' || visited[row][col]) return false;
        visited[row][col] = !is("never-marks");
        if (is("stars-too-early")) mark(row, col, '*');
        boolean found = (!is("never-north") && solve(row - 1, col)) || solve(row, col + 1);
        if (is("drops-result")) solve(row + 1, col);
        else found = found || solve(row + 1, col);
        found = found || solve(row, col - 1);
        if (found) mark(row, col, '*');
        else if (is("dots-dead-ends")) mark(row, col, '.');
        else if (is("walls-dead-ends")) mark(row, col, 'X');
        if (is("unmarks")) visited[row][col] = false;
        return found;
    }

    private void mark(int row, int col, char symbol) {
        if (maze[row][col] == ' ' || is("stars-the-start")) maze[row][col] = symbol;
    }

    private void print() {
        for (int row = 0; row < maze.length - (is("drops-last-row") ? 1 : 0); row++) {
            System.out.println(is("arrays") ? Arrays.toString(maze[row]) : new String(maze[row]));
        }
    }

    public static void main(String[] args) throws Exception {
        if (args.length > 1) mode = args[1];
        Maze maze = new Maze(new Scanner(new File(args[0])));
        boolean solved = maze.solve(maze.startRow, maze.startCol);
        System.out.println(solved != is("inverts-verdict") ? "Solution Exists" : "No solution exists");
        if (solved) maze.print();
    }
}

/* The stack assignment: numeric file in, # and . out.  Usage: stack FILE [STYLE-OR-BUG] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 20
#define IS(name) (strcmp(mode, name) == 0)

struct position { int row, col, direction; };

static const char *mode = "";
static const int DR[] = {-1, 0, 1, 0, -1, 1, 1, -1}, DC[] = {0, 1, 0, -1, 1, 1, -1, -1};
static int grid[MAX][MAX], seen[MAX][MAX], rows, cols, top = -1;
static struct position stack[MAX * MAX], start, end;

static void load(const char *name) {
    FILE *file = fopen(name, "r");
    if (!file || fscanf(file, "%d %d", &rows, &cols) != 2) exit(2);
    if (IS("swaps-rows-and-cols")) { int kept = rows; rows = cols; cols = kept; }
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            if (fscanf(file, "%d", &grid[r][c]) != 1) exit(2);
            if (grid[r][c] == 2) start = (struct position){r, c, 0};
            if (grid[r][c] == 3) end = (struct position){r, c, 0};
        }
}

static int is_valid(int r, int c) {
    int low = IS("skips-row-zero") ? 1 : 0, width = IS("assumes-square") ? rows : cols;
    if (IS("no-upper-bound") ? r >= MAX || c >= MAX : r >= rows || c >= width) return 0;
    if (r < low || c < low || (grid[r][c] == 1 && !IS("ignores-walls"))) return 0;
    if (IS("goal-is-no-path") && grid[r][c] != 0) return 0;
    if (IS("only-avoids-parent")) return top < 1 || stack[top - 1].row != r || stack[top - 1].col != c;
    return !seen[r][c];
}

static void display(int all_visited) {
    for (int r = 0; r < rows; r++) {
        if (IS("numbered")) printf("%2d | ", r);
        for (int c = 0; c < cols; c++) {
            int star = all_visited && seen[r][c];
            for (int i = 0; i <= top; i++) star |= stack[i].row == r && stack[i].col == c;
            char symbol = star && grid[r][c] < 2 ? '*' : ".#SE"[grid[r][c]];
            if (all_visited && top >= 0 && stack[top].row == r && stack[top].col == c) symbol = '@';
            if (IS("numbers")) printf("%2d", symbol == '*' ? 4 : grid[r][c]);
            else if (IS("animated")) printf("\033[%dm%c%c\033[0m", 31 + grid[r][c], symbol, symbol);
            else printf(IS("numbered") ? "%c " : "%c", symbol);
        }
        puts("");
    }
}

static void show_step(int step) {
    printf(IS("animated") ? "\033[2J\033[H" : "Step %d:\n", step);
    display(1);
    puts("Stack (bottom to top):");
    for (int i = 0; i <= top; i++) printf("(%d,%d) - tried %d\n", stack[i].row, stack[i].col, stack[i].direction);
    printf("Press ENTER for next step...");
    while (getchar() != '\n') {}
}

static int solve(void) {
    int ways = IS("never-west") ? 3 : IS("diagonals") ? 8 : 4;
    stack[++top] = start;
    seen[start.row][start.col] = !IS("start-unmarked");
    for (int step = 1; top >= 0; step++) {
        struct position *here = &stack[top];
        if (IS("steps") || IS("animated")) show_step(step);
        if (here->row == end.row && here->col == end.col) return 1;
        if (here->direction == ways) {
            if (IS("floods")) puts("Backtracking...");
            else if (IS("never-backtracks")) return 0;
            else if (!IS("never-pops")) top--;
            continue;
        }
        int r = here->row + DR[here->direction], c = here->col + DC[here->direction];
        here->direction++;
        if (!is_valid(r, c) || (IS("small-stack") && top == 99)) continue;
        if (top + 1 == MAX * MAX) abort();
        seen[r][c] = 1;
        stack[++top] = (struct position){r, c, 0};
    }
    return 0;
}

int main(int argc, char **argv) {
    if (argc > 2) mode = argv[2];
    load(argv[1]);
    printf("=== MAZE SOLVER ===\nLoaded a %d x %d maze:\n", rows, cols);
    display(0);
    int solved = solve() || IS("always-solved");
    if (solved || IS("visited")) display(IS("visited"));
    puts(solved ? "Maze solved!" : "No solution exists.");
    printf("Path length: %d\n", top + 1);
    for (int i = 0; i <= top; i++) printf("(%d,%d) ", stack[i].row, stack[i].col);
    return solved;
}

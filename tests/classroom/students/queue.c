/* Breadth first, in the manners of several courses.  Usage: queue WORD...
 *   the maze:    a file's name, stdin, fixed (maze.txt), asks or menu
 *   its form:    sized ("rows cols" first), wide ("cols rows" first), rat (digits, 1 is open)
 *   the answer:  a symbol such as +, or cells, xy, letters, words or matrix
 *   a bug:       stack, diagonals, wraps, gives-up or short */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 32

static const int DR[] = {-1, 0, 1, 0, 1}, DC[] = {0, 1, 0, -1, 1};
static char grid[MAX][MAX + 2], **words, mark = '*';
static int rows, cols, start, goal, parent[MAX * MAX], way[MAX * MAX], route[MAX * MAX], length;

static int is(const char *word) {
    for (char **each = words; *each; each++)
        if (!strcmp(*each, word)) return 1;
    return 0;
}

static void load(FILE *file) {
    char line[200];
    if (!file) { perror("maze"); exit(1); }
    if (is("sized") || is("wide") || is("rat")) {
        fgets(line, sizeof line, file);
        if (sscanf(line, "%d %d", &rows, &cols) == 1) cols = rows;
        if (is("wide")) { int kept = rows; rows = cols; cols = kept; }
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) fscanf(file, " %c", &grid[r][c]);
    } else {
        for (rows = 0; fgets(grid[rows], MAX, file); rows++) cols = strcspn(grid[rows], "\n");
    }
    start = 0, goal = (rows - 1) * MAX + cols - 1;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            if (strchr("SA", grid[r][c])) start = r * MAX + c;
            if (strchr("EB", grid[r][c])) goal = r * MAX + c;
        }
}

static int solve(void) {
    int queue[MAX * MAX], head = 0, tail = 0;
    memset(parent, -1, sizeof parent);
    parent[queue[tail++] = start] = start;
    while (head < tail && parent[goal] < 0 && !(is("gives-up") && head > 100)) {
        int cell = is("stack") ? queue[--tail] : queue[head++];
        for (int side = 0; side < 4 + is("diagonals"); side++) {
            int r = cell / MAX + DR[side], c = cell % MAX + DC[side];
            if (is("wraps")) r = r < 0 ? rows - 1 : r;
            if (r < 0 || c < 0 || r >= rows || c >= cols || parent[r * MAX + c] >= 0) continue;
            if (strchr(is("rat") ? "0" : "#X@", grid[r][c])) continue;
            parent[queue[tail++] = r * MAX + c] = cell;
            way[r * MAX + c] = side;
        }
    }
    length = 0;
    if (parent[goal] < 0) return 0;
    for (int cell = goal; cell != start; cell = parent[cell]) route[length++] = cell;
    route[length++] = start;
    return 1;
}

static void answer(void) {
    static const char *names[] = {"north", "east", "south", "west", "south"};
    if (!solve()) { puts(is("letters") ? "NO" : is("xy") ? "-1" : "Trapped!"); return; }
    if (is("letters")) printf("YES\n%d\n", length - 1);
    if (is("cells")) printf("Path from (%d,%d) to (%d,%d):\n", start / MAX, start % MAX, goal / MAX, goal % MAX);
    for (int i = length - 1; i >= 2 * is("short"); i--) {
        int r = route[i] / MAX, c = route[i] % MAX;
        if (is("cells")) printf("(%d, %d)%s", r, c, i % 6 == 1 ? " ->\n" : i ? " -> " : "\n");
        else if (is("xy")) printf("%d %d\n", c + 1, r + 1);
        else if (is("letters") && route[i] != start) putchar("URDLD"[way[route[i]]]);
        else if (is("words") && route[i] != start) printf("%d. Go %s\n", length - i - 1, names[way[route[i]]]);
        else if (!strchr("SAEB", grid[r][c]) || mark == 'o') grid[r][c] = mark;
    }
    if (is("cells") || is("xy") || is("letters") || is("words")) return;
    for (int r = 0; r < rows; r++, puts(""))
        for (int c = 0; c < cols; c++)
            is("matrix") ? printf(" %d", grid[r][c] == mark) : putchar(grid[r][c]);
}

int main(int count, char **all) {
    char name[16];
    words = all + 1;
    for (int i = 1; i < count; i++)
        if (strlen(all[i]) == 1) mark = all[i][0];
    for (int choice = 0; is("menu"); choice = 0) {
        printf("1) Load a maze\n2) Find a path\n3) Quit\nYour choice: ");
        scanf("%d", &choice);
        if (choice == 1 && scanf("%15s", name) == 1) load(fopen(name, "r"));
        if (choice == 2) answer();
        if (choice == 3) return 0;
    }
    if (is("asks")) printf("Enter the file name: "), scanf("%15s", name);
    load(is("stdin") ? stdin : fopen(is("asks") ? name : is("fixed") ? "maze.txt" : all[1], "r"));
    if (is("fixed")) fclose(fopen("solution.txt", "w"));
    answer();
    return 0;
}

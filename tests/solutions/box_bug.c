/* The README's example: a backtracker with one typo in its box check. */
#include <stdio.h>

int grid[9][9];

int fits(int r, int c, int digit) {
    for (int i = 0; i < 9; i++)
        if ((i != c && grid[r][i] == digit) || (i != r && grid[i][c] == digit)) return 0;
    /* The four cells of the box that are in neither the row nor the column. */
    int r1 = r / 3 * 3 + (r + 1) % 3, r2 = r / 3 * 3 + (r + 2) % 3;
    int c1 = c / 3 * 3 + (c + 1) % 3, c2 = c / 3 * 3 + (c + 2) % 3;
    return grid[r1][c1] != digit && grid[r1][c2] != digit &&
           grid[r2][c1] != digit && grid[r2][c1] != digit;
}

int solve(int cell) {
    if (cell == 81) return 1;
    int r = cell / 9, c = cell % 9;
    if (grid[r][c]) return solve(cell + 1);
    for (grid[r][c] = 1; grid[r][c] <= 9; grid[r][c]++)
        if (fits(r, c, grid[r][c]) && solve(cell + 1)) return 1;
    grid[r][c] = 0;
    return 0;
}

int main(void) {
    int ok = 1;
    for (int i = 0; i < 81; i++)
        if (scanf("%d", &grid[i / 9][i % 9]) != 1) return 1;
    for (int i = 0; i < 81; i++)
        if (grid[i / 9][i % 9]) ok &= fits(i / 9, i % 9, grid[i / 9][i % 9]);
    if (!ok || !solve(0)) return puts("no solution") < 0;
    for (int i = 0; i < 81; i++) printf("%d%c", grid[i / 9][i % 9], i % 9 == 8 ? '\n' : ' ');
}

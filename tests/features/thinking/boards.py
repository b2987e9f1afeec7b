"""A board for the tools' tests. Its start opens this, and the mines below are at 0 and 2:

0 0 0 1 ?
0 0 0 1 ?
1 2 1 2 ?
? ? ? ? ?
"""

ROWS = (
    *(".....*...", "....*.*..", "........*", "*.*...**."),
    *("*...*...*", "........*", "...*.*..*", "........."),
)

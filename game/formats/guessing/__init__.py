"""Other people's grids of symbols, with perhaps some lines round them.

Every line is accounted for: it is a row, a size, or a note. A line that might be a row counts as
one, so that its fault is reported, and the notes are handed on to be read for ends and rules.

    unwrapping   undoes `tables`, quotes, array `literals` and the `labels` beside openings
    style        says what the rows look like: their symbols, width and spacing
    kinds        says what each line is
    blocks       gathers the rows of each maze, with its size line (`sizes`)
    side_by_side splits a block that is several grids
    rectangle    makes the chosen block a grid, or says which row doesn't fit
    meaning      says which symbol is wall, floor, start and goal
    key          asks if the notes give a symbol another meaning
    digits       asks if 1 may be the floor
    puzzles      gives the meanings for a level with ice, holes, digit costs or pieces
    reader       goes through these in turn
"""

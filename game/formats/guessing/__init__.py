"""Other people's grids of symbols, with perhaps some lines round them.

Every line is accounted for: it is a row, a size, or a note. `reader` takes these steps:

1. `margins` cuts off `row_numbers` and the like. `unwrapping` undoes `tables`, array `literals`
   and the `labels` beside openings.
2. `style` says what the rows look like, and `kinds` what each line is. All the words, even
   `remarks` beside a row, are handed on, to be read for ends and rules.
3. `blocks` gathers the rows of each maze with its size line (`sizes`), also `side_by_side`.
4. `rectangle` makes one block a grid, halved if its cells are `doubled`. A size settles the
   `doubts` about which lines are rows; `faults` names a row that has lost a cell.
5. `symbols` gives each symbol its `meaning`, telling walls from a route's `marks`, unless a `key`
   or the `digits` speak against it, or wall and floor look `swapped`. It seals the `outside`.
   `puzzles` reads a level's pieces. `unknown` symbols are asked about, with their `likely` meaning.
   Several of these weigh the `outer_wall`.
"""

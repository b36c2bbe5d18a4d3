"""The one reader for every file that is a grid of symbols, with perhaps a few lines around it.

`reader` goes through these in turn:

    kinds     says of each line whether it is a row, numbers or text; `typos` adds faulty rows
    blocks    gathers the rows of each maze and its size line (`sizes`), less titles (`notes`)
    strays    leaves out the blocks that are only decoration
    shaping   makes the chosen block a rectangle, or says which row doesn't fit

`glance` comes before all that, and only for a very long text.
"""

"""Pictures of mazes: downloads, screenshots, scans and photographs.

`reader` takes a picture through these steps:

    embedded     a PNG that Mazerace drew carries its maze as text, and needs no more
    decoding     opens the file, upright and on white
    exported     reads a copy of such a PNG by its symbols
    view         takes the part to read: without its `surroundings` and `bars`, which `edges` show,
                 with a pixel for each cell if it is `ruled` or in `blocks`, and turned level
    shades       parts its pixels into wall, floor and coloured marks
    locating     finds the maze, or several, among margins and captions
    rectangular  reads its tiles, with the rows and columns that `cuts` finds and `lattice` checks
    freeform     or else lays a coarse grid over it
    wall_shade   says whether the dark reading or the light one is likelier
    margins      tells the page from the floor round a maze that has no outer wall
    ends         finds the start and the goal, which spots, gaps or letters mark

`regions` measures masks of pixels, `squares` fits an even grid, and `tiled` is what the steps hand
on. `overlay` brings picture and tiles together again. `silhouette` reads a shape, as an outline for
a random maze.
"""

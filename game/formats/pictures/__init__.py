"""Pictures of mazes: downloads, screenshots, scans and photographs.

decoding   opens the file, upright and on white
shades     parts its pixels into wall, floor and coloured marks
outline    finds the maze among margins, captions and window frames (`regions`)
lattice    fits rows and columns of tiles to it, and checks them
freeform   lays a coarse grid over a maze that has no lattice
reader     tries dark and light walls, and finds the ends
overlay    brings picture and tiles together again, for the window and for an export
silhouette reads the shape in a picture, as an outline for a random maze
"""

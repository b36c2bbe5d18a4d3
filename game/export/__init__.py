"""Mazes and races as files to hand in or show: text, pictures, worksheets and films.

Import the module that you need. Some load pygame or Pillow, which a terminal command must not pay
for unless it draws a picture.
"""

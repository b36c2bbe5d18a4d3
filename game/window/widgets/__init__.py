"""Buttons, fields, lists, boards and key bindings, for any screen to use."""

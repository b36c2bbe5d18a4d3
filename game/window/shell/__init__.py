"""The window's loop, and what surrounds and connects the screens."""

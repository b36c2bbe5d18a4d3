"""The solvers, one to a file, and the stack and queue that they use.

A solver is a generator. It yields the state that it turns to at each step, so that it can be
paused and watched. In the end it returns the way back from the goal, or None if there is none.
"""

"""Running users' programs and Python solvers in processes of their own, within limits."""

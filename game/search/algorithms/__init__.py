"""The solvers, one to a file, and the stack and queues that they use."""

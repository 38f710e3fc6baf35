"""The loop, the supervisor, and what is loaded when."""

"""Classes and parties in memory, and what is asked of them."""

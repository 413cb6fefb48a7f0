"""The kinds of table beyond the ordinary one, and the gatherings that run some of them."""

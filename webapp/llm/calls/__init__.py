"""One HTTP call to a route, its faults, and the rests that follow them."""

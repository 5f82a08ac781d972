"""Results, and the leagues that are computed from them."""

"""The panels of a climbing game. The presenter chooses among them."""

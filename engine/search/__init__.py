"""What the strong computer players share."""

"""What the seven climbing games share in how they look."""

"""What is stored, and the transactions on it. All SQL is here."""

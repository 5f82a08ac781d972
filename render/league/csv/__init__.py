"""What people are told about a CSV file."""

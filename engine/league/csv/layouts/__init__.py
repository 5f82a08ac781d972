"""From a file in any layout that clubs keep to one row for each player in each result."""

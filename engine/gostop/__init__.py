"""Go-Stop and Matgo."""

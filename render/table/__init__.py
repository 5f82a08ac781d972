"""Every screen of a table: its lobby, its public message, the private panels and the menus."""

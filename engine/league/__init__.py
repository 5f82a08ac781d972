"""League arithmetic: results in, tables and ratings out. Times are whole seconds since 1970, UTC."""

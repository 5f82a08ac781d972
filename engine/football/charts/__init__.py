"""The charts: what they hold, how a host's files are read, and how a match names its own."""

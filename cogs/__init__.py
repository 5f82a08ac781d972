"""The Discord side: one extension per module."""

"""The one sender of lasting messages. It alone paces, retries, reposts and knows Discord's error codes."""

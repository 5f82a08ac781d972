"""A person's own record, across servers."""

"""What every cog is built with: the client's services, controls, replies and chores."""

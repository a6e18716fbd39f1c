"""Drawing and prompting, for local and remote games alike. Nothing here is public API."""

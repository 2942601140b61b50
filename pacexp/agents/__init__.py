"""Finding, loading and building an agent."""

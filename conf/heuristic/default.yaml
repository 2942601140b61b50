# The agent's own weights.
{}

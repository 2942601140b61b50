"""The agent contract: finding agents, building them and checking them."""

"""Pictures, animations and pages of games."""

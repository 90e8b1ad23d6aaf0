"""Translation, loss, team analysis and the atlas."""

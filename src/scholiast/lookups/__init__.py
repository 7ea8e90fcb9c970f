"""Looking up Latin, Greek and Sanskrit: normalise, plan, rank and gloss."""

"""What each move is worth to the player on turn. It gives codes and numbers, never sentences."""

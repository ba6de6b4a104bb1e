Towns:  # error: Did you mean Town?
  Stray: {}
Town:
  Tight: {size:2}  # error: Put a space after the colon
  Loose: {road: Tight, Far}  # error: square brackets
  Far: {}

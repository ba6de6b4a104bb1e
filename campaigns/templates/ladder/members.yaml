# One line for each place on the ladder. Each is shown under the name of the player who takes it, and those that are
# free at the start are kept for newcomers.
Member:
  Red: {}
  Blue: {}
  Green: {}
  Amber: {}
  White: {}
  Black: {}
  Purple: {}
  Orange: {}
  Grey: {}
  Brown: {}
  Pink: {}
  Teal: {}

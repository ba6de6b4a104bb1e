# The seats at the table. Each is shown under its player's name.
Nation:
  Red: {}
  Blue: {}
  Green: {}
  Yellow: {}
  Purple: {}
  Orange: {}
  Black: {}
  White: {}
  Brown: {}
  Grey: {}
  Pink: {}
  Teal: {}

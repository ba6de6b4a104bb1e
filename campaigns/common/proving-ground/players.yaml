Player:
  Red: {}
  Blue: {}

Navy:
  Admiralty: {}
  Raiders: {}

Submarine:
  Pike:  {at: E2}
  Shark: {at: F4}

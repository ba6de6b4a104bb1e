Town:
  Atlantis: {}  # warning: Atlantis

Town:
  Bari: {size: 1}
  Bari: {size: 2}  # error: Bari

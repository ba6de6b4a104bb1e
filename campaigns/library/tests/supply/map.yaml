Team: {Red: {}, Blue: {}}

# From Port to Front is 3 by Ford, and 5 by Pass.
Town:
  Port:  {adjacent: {Ford: {length: 1}, Pass: {length: 2}}}
  Ford:  {}
  Pass:  {}
  Front: {adjacent: {Ford: {length: 2}, Pass: {length: 3}}}

Team: {Red: {}, Blue: {}, Green: {}, Amber: {}, White: {}, Black: {}}

"""Judge a stack, and a maze carved frame by frame, in any style. `checker` has the order."""

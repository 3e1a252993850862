"""Processing's API. `plain.py` has what needs no Java; `binding.py` adds the rest."""

"""`python -m maze_run` is the `maze` command, for a PATH that lacks pip's scripts.

It is installed beside the package, which the exercise's own maze_generator.py would hide.
"""

import sys

if __name__ == "__main__":
    if not sys.flags.safe_path:
        del sys.path[0]  # the working folder, which the command itself never searches
    from maze_generator.cli.maze import main

    main()

"""The entry point of the installed `hanpan` command."""

import sys
from pathlib import Path


def main() -> None:
    # The packages import each other plainly, so that a checkout and a wheel run the same code.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from cli.main import main as run_command

    run_command()


if __name__ == "__main__":
    main()

"""`python -m talaia_rules`."""

from talaia_rules.cli.main import main

if __name__ == "__main__":
    main()

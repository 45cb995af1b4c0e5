import sys

from letterloom.cli.main import main

sys.exit(main())

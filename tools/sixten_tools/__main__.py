import sys

from sixten_tools.cli import main

sys.exit(main())

import sys

from goldline.cli.main import main

sys.exit(main())

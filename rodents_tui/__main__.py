"""Makes `python -m rodents_tui` the same as `rodents-tui`."""

from rodents_tui.cli import main

raise SystemExit(main())

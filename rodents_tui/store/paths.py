"""Where saved data and settings live."""

import os
from pathlib import Path

_NAME = "rodents-tui"


def data_folder() -> Path:
    if home := os.environ.get("RODENTS_TUI_HOME"):
        return Path(home)
    from platformdirs import user_data_path

    return user_data_path(_NAME, appauthor=False)


def settings_file() -> Path:
    if home := os.environ.get("RODENTS_TUI_HOME"):
        return Path(home, "settings.toml")
    from platformdirs import user_config_path

    return user_config_path(_NAME, appauthor=False) / "settings.toml"


def set_aside(path: Path, *companions: str) -> Path:
    """Rename a damaged file, and any beside it with those endings, to a name not yet taken."""
    number = 1
    while (aside := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    for ending in companions:
        if (companion := Path(f"{path}{ending}")).exists():
            companion.rename(f"{aside}{ending}")
    return path.rename(aside)

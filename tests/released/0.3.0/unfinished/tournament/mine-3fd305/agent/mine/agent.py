import json
from pathlib import Path

from .choice import pick

SETTINGS = json.loads(Path(__file__).with_name("settings.json").read_text())


class Mine:
    def act(self, view):
        return pick(view, SETTINGS["reverse"])

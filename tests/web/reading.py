"""Reading pages without a browser."""

import html
import re


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def board_path(world):
    return f"/t/{world.table.token}"


def live(world):
    return world.client.get(f"{board_path(world)}/live").json


def public_paths(world):
    """Every GET route of the landing and board blueprints, so that a new one cannot escape the tests."""
    rules = (rule for rule in world.app.url_map.iter_rules() if rule.endpoint.startswith(("landing.", "board.")))
    return [rule.rule.replace("<token>", world.table.token) for rule in rules]

"""From the stored format of release 1.1.0 to that of 1.2.

Each change is one function, listed in `upgrade`. Nothing is imported from the package, whose code moves on.
"""

import hashlib
import hmac
import json
import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Row = dict[str, Any]

CLAIM_WAITS = 12 * 3600


def upgrade() -> None:
    _merge_phones()
    _stop_holding_back()
    _add_prune_failures()
    _add_handovers()
    _add_onlookers()
    _claim_people_instead_of_seats()
    _store_invitation_keys()
    _mark_open_tables()
    _move_clubs_out()


def _move_clubs_out() -> None:
    """Move each club's members and results from its table's state to a row of their own.

    Note too whom it is named after, so that erasing them renames it.
    """
    op.add_column("tables", sa.Column("club_digest", sa.String))
    clubs = op.create_table(
        "clubs",
        sa.Column("table_id", sa.BigInteger, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    db = op.get_bind()
    for table_id in db.scalars(sa.text("SELECT id FROM tables WHERE state LIKE :has"), {"has": '%"played_at"%'}).all():
        (row,) = _read("tables", id=table_id)
        club = row["state"].pop("club")
        words = re.findall(r"\w+", club["name"].casefold())
        firsts = {number: each["name"].casefold() for number, each in enumerate(club["members"]) if each["name"]}
        club["named_after"] = [number for number, name in firsts.items() if name in words or f"{name}s" in words]
        state = json.dumps(club, separators=(",", ":"))
        db.execute(clubs.insert(), {"table_id": table_id, "version": row["version"], "state": state})
        _write("tables", row | {"club_digest": hashlib.sha256(state.encode()).hexdigest()})


def _add_prune_failures() -> None:
    op.add_column("line", sa.Column("prune_failures", sa.Integer, nullable=False, server_default="0"))


def _add_onlookers() -> None:
    op.create_table(
        "watchers",
        sa.Column("player_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("table_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "guesses",
        sa.Column("table_id", sa.BigInteger, primary_key=True),
        sa.Column("deal", sa.BigInteger, primary_key=True),
        sa.Column("bid", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("believed", sa.Boolean, nullable=False),
        sa.Column("held", sa.Boolean),
    )


def _add_handovers() -> None:
    op.create_table(
        "handovers",
        sa.Column("player_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("browser", sa.String, primary_key=True, index=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("name", sa.String),
        sa.Column("table_id", sa.BigInteger, nullable=False),
        sa.Column("hosted", sa.Boolean, nullable=False),
        sa.Column("contested", sa.Boolean, nullable=False),
        sa.Column("then_erase", sa.Boolean, nullable=False),
    )


def _claim_people_instead_of_seats() -> None:
    """Move each claim from its seat to its table, or to the hall of a heat, and note who may agree to one."""
    stopped_at = op.get_bind().scalars(sa.text("SELECT heartbeat FROM line")).one()
    rows = {row["id"]: row for row in _read("tables") if row["code"]}
    home = {id: (row["state"].get("fixture") or {}).get("hall", id) for id, row in rows.items()}
    claims: dict[int, dict[int, int]] = {}  # by table, each claimed player's claimant
    for id, row in rows.items():
        seats, hands = row["state"]["seats"], (row["state"].get("game") or {}).get("hands", {})
        dealt = [seat for seat in seats if seat["player"] and str(seat["id"]) in hands]
        for seat in dealt:
            seat["dealt_with"] = [each["player"] for each in dealt]
        for seat in seats:
            if claimant := seat.pop("claim", None):
                claims.setdefault(home[id], {})[seat["player"]] = claimant
    for id, row in rows.items():
        lapses_at = max(row["active_at"], stopped_at) + CLAIM_WAITS
        waiting = claims.get(id, {}).items()
        row["state"]["claims"] = [{"claimant": by, "player": player, "lapses_at": lapses_at} for player, by in waiting]
        if waiting:
            row["deadline"] = min(row["deadline"] or lapses_at, lapses_at)
        _write("tables", row)
    for row in _read("players", address=None):
        if claiming := row["state"].get("profile", {}).get("claiming"):
            row["state"]["profile"]["claiming"] = home.get(claiming[0])
            _write("players", row)


def _store_invitation_keys() -> None:
    """Give each table the key that its invitations already have, which was made from its code."""
    salt = _salt()
    for row in _read("tables"):
        for table in filter(None, (row["state"], row["state"].get("fixture"))):
            table["invitation_key"] = _key_for(salt, f"table:{table['code']}")[:10]
        _write("tables", row)


def _mark_open_tables() -> None:
    """Mark the tables whose people may be strangers. A deal left no trace of whether its table had been open."""
    for row in _read("tables"):
        row["state"]["began_open"] = bool(row["state"].get("open") or row["state"].get("game"))
        _write("tables", row)


def _merge_phones() -> None:
    """Give each phone one player, under its usual address. Release 1.0.0 kept a row for each form of an address.

    A second row that has a seat is left to play on. One with an opt-out or a block keeps only that, for
    `Phone.find` to apply, since that may take the player out of a game.
    """
    db, salt = op.get_bind(), _salt()
    addresses = {row.key: row.address for row in db.execute(sa.text("SELECT key, address FROM players"))}
    for forms in {_forms(address) for address in addresses.values() if address}:
        keys = [_key_for(salt, form) for form in forms]
        if not any(key in addresses for key in keys[1:]):
            continue
        rows = [row for key in keys for row in _read("players", key=key)]
        keeper, *spares = sorted(rows, key=lambda row: (not row["table_id"], not row["address"]))
        for spare in spares:
            if not spare["table_id"]:
                _absorb(keeper, spare)
        # Keys are unique, so the keeper trades its own with any row that has the usual one.
        _write("players", keeper | {"key": "moving"})
        for spare in spares:
            _write("players", spare | {"key": keeper["key"]} if spare["key"] == keys[0] else spare)
        _write("players", keeper | {"key": keys[0]})


def _forms(address: str) -> tuple[str, ...]:
    """Every form of this address, with the usual one first."""
    channel, _, number = address.rpartition(":")
    numbers = [number]
    if match := re.fullmatch(r"(\+52)1?([2-9]\d{9})", number):
        numbers = [match[1] + match[2], f"{match[1]}1{match[2]}"]
    elif match := re.fullmatch(r"(\+54)9?([1-3]\d{9})", number) or re.fullmatch(r"(\+55\d\d)9?([6-9]\d{7})", number):
        numbers = [f"{match[1]}9{match[2]}", match[1] + match[2]]
    return tuple(
        start + each for start in (["whatsapp:"] if channel == "whatsapp" else ["", "rcs:"]) for each in numbers
    )


def _absorb(keeper: Row, spare: Row) -> None:
    """Move one player's record and usage to another, and leave the first as an erased number is left."""
    profile, usage = keeper["state"]["profile"], keeper["state"]["usage"]
    other_profile, other_usage = spare["state"]["profile"], spare["state"]["usage"]
    for name in ("name", "language"):
        profile[name] = profile.get(name) or other_profile.get(name)
    for name, count in other_profile["record"].items():
        profile["record"][name] += count
    profile["seats"] = other_profile["seats"] + profile["seats"]
    for name, tally in other_usage.items():
        if isinstance(tally, dict) and "period" in tally:
            kept = usage.setdefault(name, {"period": 0, "amount": 0})
            if tally["period"] == kept["period"]:
                kept["amount"] += tally["amount"]
            elif tally["period"] > kept["period"]:
                usage[name] = tally
    keeper |= {"texted_day": usage["segments"]["period"], "texted_segments": usage["segments"]["amount"]}
    spare |= {"address": None, "via": None, "urgency": 3, "on_call_until": 0, "texted_segments": 0}
    spare["state"] = {"usage": {name: other_usage.get(name) for name in ("opted_out", "blocked", "blocked_as")}}
    for table in ("calls", "sign_ins"):
        op.get_bind().execute(sa.text(f"DELETE FROM {table} WHERE player_id = :id"), {"id": spare["id"]})


def _stop_holding_back() -> None:
    """Running games no longer hold money back. A stored refusal that blamed them now names the budget."""
    op.drop_column("tables", "expected_segments")
    for table, column in (("players", "state"), ("calls", "state"), ("outbox", "contents")):
        renamed = f"""replace({column}, '"other_games"', '"month"')"""
        op.execute(f"UPDATE {table} SET {column} = {renamed} WHERE {column} <> {renamed}")


def _salt() -> str:
    return str(op.get_bind().scalars(sa.text("SELECT salt FROM line")).one())


def _key_for(salt: str, text: str) -> str:
    return hmac.digest(salt.encode(), text.encode(), "sha256").hex()[:32]


def _read(table: str, **where: object) -> list[Row]:
    """The rows of `tables` or `players` that have these values, each with its `state` decoded."""
    query = sa.select(sa.text("*")).select_from(sa.table(table)).where(*(sa.column(k) == v for k, v in where.items()))
    return [{**row, "state": json.loads(row["state"])} for row in op.get_bind().execute(query).mappings().all()]


def _write(table: str, row: Row) -> None:
    """Store a row that `_read` gave."""
    values = row | {"state": json.dumps(row["state"], separators=(",", ":"))}
    op.get_bind().execute(sa.table(table, *map(sa.column, row)).update().where(sa.column("id") == row["id"]), values)

import pytest

from perudo.simulator import count_segments


@pytest.mark.parametrize(
    ("character", "count", "segments"),
    [
        ("a", 160, 1),
        ("a", 161, 2),
        ("a", 306, 2),
        ("a", 307, 3),
        ("é", 160, 1),
        ("[", 80, 1),
        ("[", 81, 2),
        ("í", 70, 1),
        ("í", 71, 2),
        ("í", 135, 3),
        ("🎲", 35, 1),
        ("🎲", 36, 2),
    ],
)
def test_a_segment_holds_what_its_encoding_allows(character, count, segments):
    assert count_segments(character * count) == segments


def test_one_foreign_character_changes_the_encoding_of_all():
    assert count_segments("a" * 100 + "`") == 2


@pytest.mark.parametrize("body", ["a" * 152 + "€" + "a" * 152, "í" * 66 + "🎲" + "í" * 66])
def test_a_double_width_character_is_never_split(body):
    assert count_segments(body) == 3

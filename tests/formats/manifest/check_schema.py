"""Checks the manifest's JSON Schema against the project's manifests and its manual.

Usage: check_schema.py SOURCE_ROOT
"""
import json
import re
import sys
import unittest
from pathlib import Path
from typing import Any, Iterator

import jsonschema  # type: ignore

ROOT = Path(sys.argv[1])
SCHEMA = json.loads((ROOT / "docs/zoe.schema.json").read_text(encoding="utf-8"))
MANUAL = (ROOT / "docs/manifest.md").read_text(encoding="utf-8")
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)

WRONG_KEYS: list[dict[str, Any]] = [
    {"zoetrope": 2},
    {"colour_key": "#ff00ff"},
    {"color_key": "pink"},
    {"grid": {"columns": 0}},
    {"pivot": [1, 2, 3]},
    {"markers": {"hand": [1, 2]}},
    {"markers": {"hand": {"point": [1, 2], "circle": [1, 2, 3]}}},
    {"points": {"row": 1, "layer": "points"}},
    {"frames": [{"pivot": [0, 0]}]},
    {"clips": [{"frames": [0]}]},
    {"clips": [{"name": "A", "secnods": 1}]},
    {"clips": [{"name": "A", "seconds": 0}]},
    {"clips": [{"name": "A", "seconds": 1, "fps": 10}]},
    {"clips": [{"name": "A", "loop": True, "repeat": 2}]},
    {"clips": [{"name": "A", "direction": "pingpong"}]},
    {"clips": [{"name": "A", "to": [1, 0]}]},
    {"clips": [{"name": "A", "events": {"hit": [{"text": "slash"}]}}]},
    {"clips": [{"name": "A", "facings": ["north"]}]},
    {"clips": [{"name": "A", "windows": {"cancel": [1, 2, 3]}}]},
    {"clips": [{"name": "A", "motion": "root"}]},
    {"clips": [{"name": "A", "tracks": {"offset": [0, -3]}}]},
    {"clips": [{"name": "A", "tracks": {"alpha": {"keys": [{"value": 255}]}}}]},
    {"clips": [{"name": "A", "tracks": {"alpha": [{"value": 1, "ease": "quad_in"}]}}]},
    {"clips": [{"name": "A", "particles": {"area": "disc"}}]},
    {"graphs": [{"states": []}]},
    {"graphs": [{"states": ["A"], "transitions": [{"to": "A", "when": {"speed": 3}}]}]},
]


def documented() -> list[str]:
    return re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)


def objects_in(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from objects_in(item)


def schema_keys() -> set[str]:
    return {key for part in objects_in(SCHEMA) for key in part.get("properties", {})}


class SchemaTest(unittest.TestCase):
    def test_the_schema_is_a_schema(self) -> None:
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_the_projects_manifests_pass(self) -> None:
        folders = ["assets", "tests/fixtures", "tests/fuzz/seeds/manifest"]
        paths = [path for folder in folders for path in (ROOT / folder).rglob("*.zoe.json")]
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path=path):
                VALIDATOR.validate(json.loads(path.read_bytes()))

    def test_the_documented_manifests_pass(self) -> None:
        self.assertTrue(documented())
        for text in documented():
            with self.subTest(text=text):
                VALIDATOR.validate(json.loads(text))

    def test_wrong_manifests_fail(self) -> None:
        right = {"zoetrope": 1, "source": "hero.png"}
        self.assertTrue(VALIDATOR.is_valid(right))
        for keys in WRONG_KEYS:
            with self.subTest(keys=keys):
                self.assertFalse(VALIDATOR.is_valid(right | keys))

    def test_every_key_is_in_a_fixture_and_in_the_manual(self) -> None:
        fixtures = [
            json.loads(path.read_bytes()) for path in (ROOT / "tests/fixtures").rglob("*.zoe.json")
        ]
        used = {key for part in objects_in(fixtures) for key in part}
        self.assertEqual(schema_keys() - used, set())
        named = set(re.findall(r'[`"]([$\w]+)[`"]', MANUAL))
        self.assertEqual(schema_keys() - named, set())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])

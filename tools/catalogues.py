"""Keeps the translations in step with the source. It needs Babel.

Usage: python -m tools.catalogues          update each .po file from the source, and compile it
       python -m tools.catalogues CODE...  the same, for those languages alone
       python -m tools.catalogues --check  fail if any lacks a message or placeholder, or is stale
"""

import ast
import io
import sys
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message, mofile, pofile

from war.asset_files import asset_path
from war.text.language import ENGLISH, LANGUAGES

ROOT = Path(__file__).parent.parent
NOTE = "# Translators:"
PLACEHOLDER_FLAG = "python-brace-format"


def source_messages() -> Catalog:
    """Every `Phrase` and `Plural` in the game, with the note above it."""
    template = Catalog()
    for path in sorted((ROOT / "war").rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            kind = call.func.id if isinstance(call.func, ast.Name) else ""
            if kind not in ("Phrase", "Plural"):
                continue
            english, *rest = (ast.literal_eval(argument) for argument in call.args)
            template.add(
                (english, *rest) if kind == "Plural" else english,
                context=rest[0] if kind == "Phrase" and rest else None,
                locations=[(path.relative_to(ROOT).as_posix(), 0)],
                auto_comments=_note_above(source.splitlines(), call.lineno),
            )
    for message in template:
        message.flags = (
            {PLACEHOLDER_FLAG} if message.id and _placeholders(_forms(message.id)[-1]) else set()
        )
    return template


def _note_above(lines: list[str], line_number: int) -> list[str]:
    comment: list[str] = []
    for line in map(str.strip, reversed(lines[: line_number - 1])):
        if not line.startswith("#"):
            break
        comment.insert(0, line.removeprefix(NOTE).removeprefix("#").strip())
        if line.startswith(NOTE):
            return [" ".join(comment)]
    return []


def _po_path(code: str) -> Path:
    return asset_path("locale") / code / "LC_MESSAGES" / "war.po"


def read(code: str) -> Catalog:
    return pofile.read_po(io.BytesIO(_po_path(code).read_bytes()), locale=code)


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    mofile.write_mo(output, catalogue)
    return output.getvalue()


def _new_catalogue(code: str) -> Catalog:
    return Catalog(
        code,
        project="War",
        version="1",
        header_comment="# Model-translated, and not checked by a native speaker.",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        revision_date=datetime.now(),
        fuzzy=False,
    )


def update(code: str, template: Catalog) -> None:
    path = _po_path(code)
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue = read(code) if path.exists() else _new_catalogue(code)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(code)))


def faults(catalogue: Catalog, template: Catalog, compiled_file: bytes) -> Iterator[str]:
    for wanted in list(template)[1:]:  # The first is the header.
        found = catalogue.get(wanted.id, wanted.context)
        if found is None or found.fuzzy or not all(_forms(found.string)):
            yield f"lacks {wanted.id!r}"
        elif wanted.pluralizable and len(_forms(found.string)) != catalogue.num_plurals:
            yield f"needs {catalogue.num_plurals} forms of {wanted.id!r}"
        elif not _has_right_placeholders(wanted, _forms(found.string)):
            yield f"has the wrong placeholders in {wanted.id!r}"
    if _contents(compiled_file) != _contents(compiled(catalogue)):
        yield "is stale: run python -m tools.catalogues"


def _contents(compiled_file: bytes) -> object:
    """What a compiled catalogue says, without its header's dates and Babel's version."""
    catalogue = mofile.read_mo(io.BytesIO(compiled_file))
    _header, *messages = catalogue
    return catalogue.plural_forms, [(item.context, item.id, item.string) for item in messages]


def _has_right_placeholders(wanted: Message, forms: tuple[str, ...]) -> bool:
    """The first form of a plural may leave out what the English singular leaves out."""
    singular, plural = (_placeholders(_forms(wanted.id)[index]) for index in (0, -1))
    try:
        first, *others = map(_placeholders, forms)
    except ValueError:  # A brace is not closed.
        return False
    return singular <= first <= plural and all(found == plural for found in others)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def main(arguments: list[str]) -> int:
    template, codes = source_messages(), [code for code in LANGUAGES if code != ENGLISH]
    if arguments != ["--check"]:
        if not set(arguments) <= set(codes):
            sys.exit(__doc__)
        codes = arguments or codes
        for code in codes:
            update(code, template)
    found = [
        f"{code} {fault}"
        for code in codes
        for fault in faults(read(code), template, _po_path(code).with_suffix(".mo").read_bytes())
    ]
    print(
        *found, f"{len(template)} messages, {len(codes)} languages, {len(found)} faults", sep="\n"
    )
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Put the methods in the wheel, with their imports renamed to its package."""

import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = "bayes_by_example"


class RenameImportsHook(BuildHookInterface):
    """Copy methods/ and package/, whose __init__.py lists the exports."""

    def initialize(self, version: str, build_data: dict) -> None:
        self.directory_for_copies = tempfile.TemporaryDirectory()
        root, copies = Path(self.root), Path(self.directory_for_copies.name)
        for path in [*root.glob("methods/*.py"), root / "package/__init__.py"]:
            source = path.read_text(encoding="utf-8")
            renamed = source.replace(
                "from snippets.methods.", f"from {PACKAGE}."
            )
            (copies / path.name).write_text(renamed, encoding="utf-8")
        (copies / "py.typed").touch()
        build_data["force_include"][str(copies)] = PACKAGE

    def finalize(
        self, version: str, build_data: dict, artifact_path: str
    ) -> None:
        self.directory_for_copies.cleanup()

"""The `tablecrier` command. Each subcommand's module is imported only when it runs, to start quickly."""

import logging
import sys
from collections.abc import Sequence
from importlib import import_module

from controller.cli.arguments import parser
from controller.table.storage.database import StorageError
from engines.core.errors import InvalidError


def main(argv: Sequence[str] | None = None) -> int:
    arguments = parser().parse_args(argv)
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    module, function = arguments.handler.split(":")
    try:
        return int(getattr(import_module(f"controller.cli.{module}"), function)(arguments) or 0)
    except (InvalidError, StorageError) as error:
        for reason in getattr(error, "reasons", [error]):
            print(f"tablecrier: {reason}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130

"""`tablecrier code`."""

import os
from argparse import Namespace

from controller.cli.options import settings_for
from controller.table.storage import folder
from engines.core.errors import InvalidError


def code(arguments: Namespace) -> None:
    data_dir = settings_for(arguments).data_dir
    if arguments.renew and os.environ.get("TABLECRIER_CODE", "").strip():
        raise InvalidError("TABLECRIER_CODE sets the code. Change or unset that instead.")
    print(folder.renew_code(data_dir) if arguments.renew else folder.table_code(data_dir))

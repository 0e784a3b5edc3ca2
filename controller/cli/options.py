"""Flags on top of the settings file."""

from argparse import Namespace
from dataclasses import replace
from typing import Any

from controller.settings import Settings, load


def settings_for(arguments: Namespace) -> Settings:
    def given(**flags: str) -> dict[str, Any]:
        values = {key: getattr(arguments, flag, None) for key, flag in flags.items()}
        return {key: value for key, value in values.items() if value is not None}

    settings = load(arguments.config)
    return replace(
        settings,
        **given(data_dir="data_dir", table="table"),
        web=replace(settings.web, **given(host="host", port="port")),
        mqtt=replace(settings.mqtt, **given(url="mqtt", port="mqtt_port")),
        speech=replace(settings.speech, **given(output="speech")),
    )

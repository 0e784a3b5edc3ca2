"""Schemathesis, on every route of the OpenAPI description: no 500, and every reply is as described."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.specs.openapi import checks

from controller.web import uploads
from tests.support.process import CODE

MAY_LACK_THEIR_EXTRA = () if os.environ.get("CI") else uploads.PATHS
CHECKS = [
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("TABLECRIER_TEST_REQUESTS", 10)),
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@pytest.mark.parametrize("mode", list(GenerationMode))
def test_no_request_is_a_server_error_or_gets_an_undescribed_reply(http, caplog, mode):
    config = schemathesis.Config.from_dict({"generation": {"with-security-parameters": False}})
    description = schemathesis.openapi.from_dict(http.get("/openapi.json").json(), config=config)
    http.post("/api/game", json={"game": "engines-of-war", "players": ["Ann"], "seed": 1}).raise_for_status()
    statuses = set()

    def send(case):
        if case.query and "wait" in case.query:
            case.query["after"] = 0  # there are lines to give, so it does not wait
        headers = {"Authorization": f"Bearer {CODE}"}
        reply = case.call_and_validate(base_url=str(http.base_url), headers=headers, checks=CHECKS)
        lacks_extra = reply.status_code == 501 and case.path in MAY_LACK_THEIR_EXTRA
        assert reply.status_code < 500 or lacks_extra, case.as_curl_command()
        statuses.add(reply.status_code)

    for result in description.get_all_operations():
        operation = result.ok()
        takes_json = any(
            body.media_type == "application/json" for body in operation.body
        )  # any bytes are a file
        if mode is GenerationMode.POSITIVE or takes_json or operation.query:
            SEEDED(given(operation.as_strategy(generation_mode=mode))(send))()
    assert statuses >= ({200, 409, 422} if mode is GenerationMode.POSITIVE else {422})
    assert "ERROR" not in caplog.text  # a bug behind a route is logged, and comes back as a 409

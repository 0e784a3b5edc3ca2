"""HTTP and MQTT, as a real table serves them."""

from tests.support.mosquitto import Subscriber
from tests.support.process import RunningTable
from tests.surface.facts import shape

_GAME = {"game": "engines-of-war", "players": ["Ann", {"name": "Bo", "seat": "tracked"}], "seed": 1}
# In this order. Each reply's status and fields are noted.
_REQUESTS = (
    ("POST", "/api/undo", {}),
    ("POST", "/api/game", {"game": "castle-panic", "players": ["Ann"], "position": {"seat": 9}}),
    ("POST", "/api/game", _GAME),
    ("POST", "/api/answer", {"option": "no-such-option"}),
    ("POST", "/api/answer", {"option": "done", "revision": 0}),
    ("POST", "/api/ask", {"topic": "keep"}),
    ("POST", "/api/emulator/pads/look", {"piece": "orc"}),
    ("POST", "/api/emulator/pads/no-such-pad", {}),
    ("POST", "/api/seats/1/claim", None),
    ("POST", "/api/command", {"command": "menu"}),
    *(
        ("GET", f"/api/{name}", None)
        for name in ("health", "state", "table", "games", "speech", "me", "qr.svg")
    ),
    *(("GET", page, None) for page in ("/", "/tables")),
)


def survey(facts, folder, _released):
    with RunningTable(folder) as table, Subscriber(table.port, relay=True) as early:
        describe_openapi(facts, table.http.get("/openapi.json").json())
        facts.offer("emulated pads", *table.get("emulator/pads"))
        for method, path, body in _REQUESTS:
            _note_reply(
                facts, f"{method} {path}, tried with {body}", table.http.request(method, path, json=body)
            )
        _note_games(facts, table.get("games"))
        early.wait_for("state", table.get("state"))
        with Subscriber(table.port, relay=True) as late:
            table.post("seats/2/claim")
            late.wait(lambda: any(topic.endswith("/speech") and not kept for topic, _, kept in late.messages))
        retained = {topic for topic, _, kept in late.messages if kept}
        for topic in sorted({topic for topic, _, _ in early.messages}):
            last = early.values(topic.rpartition("/")[2])[-1]
            payload = [last] if isinstance(last, str) else _outside_the_view(last)
            facts.offer(f"MQTT {topic}", "retained" if topic in retained else "not retained", *payload)


def _note_reply(facts, subject, reply):
    kind = reply.headers["content-type"].partition(";")[0]
    facts.offer(subject, f"status {reply.status_code}", kind)
    if kind == "application/json":
        facts.offer(subject, *_outside_the_view(reply.json()))


def _outside_the_view(document):
    """Views and fixed numbers depend on the moment, and are surveyed in play."""
    return [field for field in shape(document) if not field.startswith(("view.", "numbers."))]


def _note_games(facts, games):
    facts.offer("games", *(game["id"] for game in games))
    for game in games:
        name = game["id"]
        facts.offer(f"{name} players", *range(game["players"]["min"], game["players"]["max"] + 1))
        facts.offer(f"{name} verbs", *(verb["id"] for verb in game["verbs"]))
        facts.offer(f"{name} box values", *(value["key"] for value in game["box_values"]))
        for option in game["options"]:
            choices = [choice["id"] for choice in option["choices"]] or ["on or off"]
            facts.offer(f"{name} options", *(f"{option['id']}: {choice}" for choice in choices))
        for piece in game["pieces"]:
            values = (f"{piece['id']} with {value['id']}" for value in piece["values"])
            facts.offer(f"{name} pieces from {piece['box']}", piece["id"], *values)


def describe_openapi(facts, document):
    schemas = document["components"]["schemas"]
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            facts.offer("routes", route)
            facts.offer(route, *(f"status {status}" for status in operation["responses"]))
            _describe_request(facts, route, operation, schemas)
            for status, reply in operation["responses"].items():
                if status in ("200", "422") and (body := reply.get("content", {}).get("application/json")):
                    _describe_reply(facts, f"{route} reply {status}", body["schema"], schemas)


def _describe_request(facts, route, operation, schemas):
    needs, body = f"{route} needs", operation.get("requestBody", {})
    facts.demand(needs, *["a body"] * body.get("required", False))
    if {} not in operation.get("security", [{}]):
        facts.demand(needs, "a code or key")
    parts = {f"{each['in']} {each['name']}": each["schema"] for each in operation.get("parameters", ())}
    facts.demand(needs, *(each["name"] for each in operation.get("parameters", ()) if each["required"]))
    if as_json := body.get("content", {}).get("application/json"):
        parts["body"] = as_json["schema"]
    for name, whole in parts.items():
        for path, schema in _fields(whole, name, schemas):
            facts.offer(route, *_described(path, schema))
            if "default" in schema:
                facts.offer(route, f"{path} is {schema['default']!r} by default")
            if "properties" in schema:
                facts.demand(f"{route} {path} needs", *schema.get("required", ()))


def _describe_reply(facts, subject, whole, schemas):
    for path, schema in _fields(whole, "", schemas):
        if schema.get("type") != "null":
            facts.offer(subject, *_described(path, schema))
        facts.offer(subject, *(f"{path}.{name} always".lstrip(".") for name in schema.get("required", ())))
        if "type" in schema:
            facts.demand(f"{subject} {path or 'the whole'} may be", schema["type"])


def _described(path, schema):
    kinds = [schema["type"]] if "type" in schema else []
    return [f"{path or 'the whole'} as {kind}" for kind in (*kinds, *map(repr, schema.get("enum", ())))]


def _fields(schema, path, schemas):
    """Each schema within this one, by its path."""
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    yield path, schema
    inner = [(path, each) for each in schema.get("anyOf", ())]
    inner += [(f"{path}.{name}".lstrip("."), each) for name, each in schema.get("properties", {}).items()]
    inner += [(f"{path}[]", schema.get("items")), (f"{path}.*", schema.get("additionalProperties"))]
    for place, each in inner:
        if isinstance(each, dict):
            yield from _fields(each, place, schemas)

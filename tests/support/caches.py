"""What a server compiles once in its life. Each test has a server of its own, so they all share these."""

from jinja2 import BytecodeCache
from werkzeug.routing import Rule


class _Templates(BytecodeCache):
    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


class _Statements(dict):
    """SQLAlchemy begins each key with the engine's own dialect object. Any of the same name will do."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


class Route(Rule):
    """A route that shares the code which builds its URLs. Compiling that code is most of making an app."""

    def _compile_builder(self, append_unknown=True):
        key = self.rule, repr(self.defaults), append_unknown
        if key not in _URL_BUILDERS:
            _URL_BUILDERS[key] = super()._compile_builder(append_unknown)
        return _URL_BUILDERS[key]


_URL_BUILDERS = {}
TEMPLATES, STATEMENTS = _Templates(), _Statements()

"""Serves a Python solution. The protocol is in src/session.ts."""
import array, builtins, importlib, json, os, sys, threading, time, traceback, types

FILE = sys.argv.pop()
MODULES = "math string re sys random copy operator itertools functools heapq bisect typing collections"


class Bisect(types.ModuleType):
    """People write both bisect(...) and bisect.bisect_left(...)."""

    def __call__(self, *args, **keywords):
        return self.bisect_right(*args, **keywords)


def presumed_names():
    """What solutions use with no import."""
    modules = {name: importlib.import_module(name) for name in MODULES.split()}
    names = {}
    for name in ("math", "itertools", "functools", "heapq", "bisect", "typing", "collections"):
        members = vars(modules[name])
        public = members.get("__all__") or [key for key in members if key[0] != "_"]
        names.update({key: getattr(modules[name], key) for key in public if not hasattr(builtins, key)})
    bisect = Bisect("bisect")
    vars(bisect).update(vars(modules["bisect"]))
    return {**names, **modules, "bisect": bisect}


def load():
    module = sys.modules["__solution__"] = types.ModuleType("__solution__")
    names = vars(module)
    names.update(presumed_names(), __file__=FILE)
    sys.path[0] = os.path.dirname(FILE)
    try:
        with open(FILE, "rb") as source:
            exec(compile(source.read(), FILE, "exec"), names)
    except (EOFError, SystemExit):
        pass  # Its own examples wanted input, or ended the program.
    own = [value for value in names.values() if getattr(value, "__module__", "") == "__solution__"]
    for name in ("canCross", "can_cross"):
        for owner in (names.get("Solution"), *own):
            if isinstance(owner, type) and hasattr(owner, name):
                return lambda stones: getattr(owner(), name)(stones)
        if callable(names.get(name)):
            return names[name]
    functions = [value for value in own if isinstance(value, types.FunctionType)]
    if len(functions) == 1:
        return functions[0]
    raise SystemExit("found no canCross, in class Solution or alone")


def describe(error):
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}: {text}"
    return f"{FILE}:{lines[-1]}: {text}" if lines else text


def run(can_cross, stones, calls):
    reply = {"ms": 0}
    for _ in range(calls):
        copy = list(stones)
        start = time.perf_counter()
        answer = can_cross(copy)
        reply["ms"] += 1000 * (time.perf_counter() - start)
        if type(answer).__name__ in ("int", "bool", "bool_") and answer in (0, 1):
            answer = bool(answer)
        elif answer is not None:
            answer = repr(answer)[:200]
        if reply.setdefault("answer", answer) != answer:
            reply["other"] = answer
    return reply


def serve():
    try:
        can_cross = load()
    except BaseException as error:
        print(error if isinstance(error, SystemExit) else describe(error), file=sys.__stderr__, flush=True)
        os._exit(1)
    sys.setrecursionlimit(DEPTH)  # The solution may have set a lower one.
    requests, replies = open(3, "rb", closefd=False), open(3, "w", closefd=False)
    print("{}", file=replies, flush=True)
    for line in iter(requests.readline, b""):
        request, count = line.split()
        reply = {}
        if request == b"river":
            stones = [int(at) for at in array.array("d", requests.read(8 * int(count)))]
        else:
            try:
                reply = run(can_cross, stones, int(count))
            except BaseException as error:
                reply = {"error": describe(error), "outOfMemory": isinstance(error, MemoryError)}
        print(json.dumps(reply), file=replies, flush=True)


DEPTH = 200_000
sys.setrecursionlimit(DEPTH)
threading.stack_size(2**28 - 2**12)
thread = threading.Thread(target=serve)
thread.start()
thread.join()

"""Serves a Python solution. The protocol is in src/session.ts."""
import array, ast, builtins, importlib, importlib.util, inspect, json, os, re, signal, sys, threading, time, traceback, types

FILE, FORM = sys.argv[1:]
del sys.argv[1:]
NAMES = ("canCross", "can_cross")
# Where two have a name in common, the later one wins.
MODULES = "io datetime statistics array string re sys json random copy operator math itertools functools heapq bisect typing collections"
SORTED_CONTAINERS = re.compile(r"'(SortedList|SortedKeyList|SortedDict|SortedSet|sortedcontainers)'")
READS_INPUT = re.compile(r"input\s*\(|stdin|fileinput|\b(open|read)\(\s*0")
WEB_BLANKS = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")


class CallableModule(types.ModuleType):
    """People write both bisect(...) and bisect.bisect_left(...)."""

    def __call__(self, *args, **keywords):
        return getattr(self, self.__name__)(*args, **keywords)


class NotUtf8(Exception):
    pass


def presumed_names():
    """What solutions use with no import, in Python 2 too."""
    modules = {name: importlib.import_module(name) for name in MODULES.split()}
    names = {"xrange": range, "raw_input": input}
    for module in modules.values():
        public = vars(module).get("__all__") or [key for key in vars(module) if key[0] != "_"]
        names.update({key: getattr(module, key) for key in public if not hasattr(builtins, key)})
    for name in ("array", "bisect", "copy", "datetime", "random"):
        members, modules[name] = vars(modules[name]), CallableModule(name)
        vars(modules[name]).update(members)
    return {**names, **modules}


def parse():
    """If the file reads input, it will find none, so any statement but an import is allowed to fail."""
    with open(FILE, "rb") as file:
        try:
            source = importlib.util.decode_source(file.read())
        except (SyntaxError, UnicodeError):
            raise NotUtf8() from None
    source = WEB_BLANKS.sub(" ", source).replace("\u200b", "")
    tree = ast.parse(source, FILE)
    if FORM == "without-examples":
        tree.body = without_examples(tree.body)
    kept = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
    for at, statement in enumerate(tree.body if READS_INPUT.search(source) or FORM == "without-examples" else []):
        if not isinstance(statement, kept) and not (at == 0 and ast.get_docstring(tree)):
            tree.body[at] = ast.parse("try: pass\nexcept ImportError: raise\nexcept BaseException: pass").body[0]
            tree.body[at].body = [statement]
    return tree


def without_examples(statements):
    """Less those that call the solution, or call a function that does."""
    callers = set(NAMES)

    def calls(statement):
        callees = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
        return any(getattr(callee, "attr", getattr(callee, "id", None)) in callers for callee in callees)

    callers.update([each.name for each in statements if isinstance(each, ast.FunctionDef) and calls(each)])
    return [each for each in statements if isinstance(each, (ast.FunctionDef, ast.ClassDef)) or not calls(each)]


def takes_river(function):
    try:
        inspect.signature(function).bind([])
    except TypeError:
        return False
    except ValueError:
        pass  # It has no signature to go by.
    return True


def load():
    module = sys.modules["__solution__"] = types.ModuleType("__solution__")
    names = vars(module)
    names.update(presumed_names(), __file__=FILE)
    sys.path[0] = os.path.dirname(FILE)
    try:
        exec(compile(parse(), FILE, "exec"), names)
    except (EOFError, SystemExit):
        pass  # Its own examples ended the program.
    own = [value for value in names.values() if getattr(value, "__module__", "") == "__solution__"]
    for name in NAMES:
        for owner in (names.get("Solution"), *own):
            if isinstance(owner, type) and hasattr(owner, name) and takes_river(getattr(owner(), name)):
                return lambda stones: getattr(owner(), name)(stones)
        if takes_river(names.get(name)):
            return names[name]
    # Beside a class Solution, a function is only a helper.
    functions = [value for value in own if isinstance(value, types.FunctionType)]
    if len(functions) == 1 and takes_river(functions[0]) and "Solution" not in names:
        return functions[0]
    return None


def describe(error):
    """The reply for an exception."""
    if isinstance(error, NotUtf8):
        return {"error": "it is not saved as UTF-8: save it as UTF-8"}
    if isinstance(error, ModuleNotFoundError):
        return {"missing": error.name}
    if isinstance(error, NameError) and SORTED_CONTAINERS.search(str(error)):
        return {"missing": "sortedcontainers"}
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    if isinstance(error, SyntaxError) and error.filename:
        text = f"{error.filename}:{error.lineno}: {text}"
    elif lines:
        text = f"{FILE}:{lines[-1]}: {text}"
    return {"error": text.splitlines()[0], "outOfMemory": isinstance(error, MemoryError)}


def run(can_cross, rivers, passes):
    seconds, heard = 0, [{} for _ in rivers]
    for _ in range(passes):
        for stones, own in zip(rivers, heard):
            copy = list(stones)
            start = time.perf_counter()
            answer = can_cross(copy)
            seconds += time.perf_counter() - start
            if type(answer).__name__ in ("int", "bool", "bool_") and answer in (0, 1):
                answer = bool(answer)
            elif answer is not None and not (type(answer) is int and abs(answer) < 2**53):
                answer = repr(answer)[:200]
            if own.setdefault("answer", answer) != answer:
                own["other"] = answer
    return {"ms": 1000 * seconds, "heard": heard}


def read_numbers(requests, count):
    return [int(number) for number in array.array("d", requests.read(8 * count))]


def allow_deep_recursion():
    """Python 3.12 and 3.13 also count calls through C, such as @cache and any(), against a small fixed
    limit. Each call of Py_LeaveRecursiveCall gives this thread one more."""
    if (3, 12) <= sys.version_info < (3, 14):
        import ctypes

        leave = ctypes.pythonapi.Py_LeaveRecursiveCall
        for _ in range(8 * DEPTH):
            leave()


def ignore_signals():
    """Only the main thread may set a handler, and it has too small a stack. We keep the time ourselves."""
    for name in ("signal", "alarm", "setitimer"):
        setattr(signal, name, lambda *_: 0)


def serve():
    allow_deep_recursion()
    ignore_signals()
    requests, replies = open(3, "rb", closefd=False), open(3, "w", closefd=False)

    def send(reply):
        replies.write(f"\nfrog-jump {json.dumps(reply)}\n")
        replies.flush()

    try:
        can_cross = load()
    except BaseException as error:
        return send(describe(error))
    if not can_cross:
        return send({"absent": "canCross that takes one list of stones, in class Solution or alone"})
    sys.setrecursionlimit(DEPTH)  # The solution may have set a lower one.
    send({})
    for line in iter(requests.readline, b""):
        request, count = line.split()
        reply = {}
        if request == b"rivers":
            rivers = [read_numbers(requests, *read_numbers(requests, 1)) for _ in range(int(count))]
        else:
            try:
                reply = run(can_cross, rivers, int(count))
            except BaseException as error:
                reply = describe(error)
        send(reply)


DEPTH = 200_000
sys.setrecursionlimit(DEPTH)
threading.stack_size(2**28 - 2**12)
thread = threading.Thread(target=serve)
thread.start()
thread.join()

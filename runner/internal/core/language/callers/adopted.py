# Calls a day's functions in turn, each with the last one's result, and prints the answer.
import contextlib, importlib.util, inspect, io, os, sys
source, label, names, form, file = (sys.argv[1:] + ["", ""])[:5]
text = open(file).read().rstrip() if file else ""
lines = text.splitlines()
data = list(map(int, lines)) if form == "numbers" else dict(file=file, text=text, lines=lines, stream=io.StringIO(text + "\n")).get(form)
spec = importlib.util.spec_from_file_location(os.path.relpath(source, sys.path[0])[:-3].replace(os.sep, "."), source)
day = owner = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
sys.argv, sys.path[:0] = [source], [os.path.dirname(source)]
with contextlib.redirect_stdout(io.StringIO()):
    spec.loader.exec_module(day)
def call(f):
    needed = [p for p in inspect.signature(f).parameters.values() if p.default is p.empty]
    return f(*data) if len(needed) > 1 and isinstance(data, tuple) else f(data) if needed else f()
for name in names.split(","):
    if owner is day and not hasattr(day, name):
        owner = call([c for c in vars(day).values() if inspect.isclass(c) and hasattr(c, name)][-1])
    data = call(getattr(owner, name, None) or getattr(day, name))
for answer in data if isinstance(data, tuple) or inspect.isgenerator(data) else [data]:
    if answer is not None:
        print(label, answer)

# Runs script.py in each folder given, with no variables left from another. Leaves its output and its result there.
import contextlib
import os
import runpy
import sys

for folder in sys.argv[1:]:
    os.chdir(folder)
    with open("output", "w") as output, open("result", "w") as result:
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            try:
                names = runpy.run_path("script.py", run_name="__main__")
                print(names["loss"], *names["theta"].ravel().tolist(), file=result)
            except (Exception, SystemExit) as error:
                print(repr(error))

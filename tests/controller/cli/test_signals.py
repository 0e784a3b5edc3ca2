import subprocess
import sys

from tests.support.process import ROOT

SCRIPT = """
import signal, threading
from controller.cli.run import StopSignal

stopped = StopSignal()
assert not stopped.wait(0)
threading.Timer(0.1, lambda: signal.pthread_kill(threading.get_ident(), signal.SIGTERM)).start()
assert stopped.wait(None)
"""


def test_a_stop_signal_that_lands_on_another_thread_still_wakes_the_main_one():
    assert subprocess.run([sys.executable, "-c", SCRIPT], cwd=ROOT, timeout=30).returncode == 0

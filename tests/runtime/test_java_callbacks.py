"""A .pyde hands Java its functions and its objects. Expected values are Python Mode's."""

import pytest
from harness import eventually, write

OBJECTS = """
import jarray
from java.awt.event import ActionListener, MouseAdapter
from java.lang import Runnable, String, Thread
from java.util import ArrayList, Collections, Comparator, HashMap
from javax.swing import JButton, Timer

class Ball: pass
class Job(Runnable):
    def run(self): print 'ran'
class Counter(ActionListener):
    def __init__(self): self.heard = []
    def actionPerformed(self, event): self.heard.append(event.actionCommand + '!')
class ByLength(Comparator):
    def compare(self, a, b): return len(a) - len(b)
class Clicks(MouseAdapter):
    def mouseClicked(self, event): print 'clicked'
class Worker(Thread):
    def run(self): pass
def clicked(event): print 'got ' + event.getActionCommand()

Thread(Job()).run()
button, counter = JButton('go'), Counter()
button.addActionListener(clicked); button.addActionListener(counter); button.doClick(0)
button.removeActionListener(counter); button.doClick(0)
print counter.heard
button.addMouseListener(Clicks()); ears = button.getMouseListeners()[-1]; ears.mouseClicked(None)
words = ArrayList(['ccc', 'a', 'bb']); Collections.sort(words, ByLength()); print list(words)
ball, balls, places = Ball(), ArrayList(), HashMap()
balls.add(Ball()); balls.add(ball); places.put((1, 2), ball)
print balls.get(1) is ball, balls.indexOf(ball), places.get((1, 2)) is ball
print String(jarray.array([104, 105], 'b')), list(jarray.zeros(2, 'f'))
def ticked(event): print scor
Timer(1, ticked).start()
"""


def test_java_calls_back_keeps_pythons_objects_and_reports_a_listeners_mistake(py5, tmp_path):
    done = py5(write(tmp_path, {"s.pyde": OBJECTS}))
    assert done.stdout.splitlines() == [
        *("ran", "got go", "got go", "['go!']", "clicked"),
        *("['a', 'bb', 'ccc']", "True 1 True", "hi [0.0, 0.0]"),
    ]
    assert done.stderr.startswith("s.pyde, line 19: Java will not call this run(): Thread is")
    assert done.returncode == 1
    assert "\ns.pyde, line 33, in ticked\n" in done.stderr
    assert "The name 'scor' is not defined." in done.stderr


DIALOG = """from javax.swing import JDialog, JOptionPane, Timer
def answer(event):
    for dialog in JDialog.getWindows():
        if isinstance(dialog, JDialog) and dialog.isVisible():
            pane = dialog.getContentPane().getComponent(0)
            print pane.getMessage(), pane.getInitialSelectionValue()
            pane.setInputValue('12'); dialog.dispose()
def setup():
    size(80, 80{renderer})
    frame.setTitle('rows')
    Timer(50, answer).start()
    print JOptionPane.showInputDialog(frame, 'How many?') + '!'
    exit()
"""


@pytest.mark.parametrize("renderer", ["", ", P2D"])
def test_frame_is_a_dialogs_parent(py5, tmp_path, renderer):
    done = py5(write(tmp_path, {"s.pyde": DIALOG.format(renderer=renderer)}))
    assert done.stdout == "How many? None\n12!\n", done.stderr


def test_a_sketch_keeps_escape_by_changing_the_key(window, tmp_path):
    source = """
def draw():
    if frameCount == 2: print 'ready'
def keyPressed():
    print 'heard', key == ESC
    this.key = ' '
"""
    shown = window(write(tmp_path, {"s.pyde": source}))
    shown.expect("ready")
    shown.key("Escape", "q")
    eventually(lambda: shown.lines[-2:] == ["heard True", "heard False"])

"""Types on the Windows console of another process: `python windows_console.py PID KEYS`.

A process can use only one console, so this is a program of its own.
"""

import re
import sys

import win32api
import win32con
import win32console
import win32file

CTRL_C, CTRL_BREAK = "\x03", "\x1c"
ARROWS = {  # the key's code, and its scan code
    "\x1b[A": (win32con.VK_UP, 0x48),
    "\x1b[B": (win32con.VK_DOWN, 0x50),
    "\x1b[C": (win32con.VK_RIGHT, 0x4D),
    "\x1b[D": (win32con.VK_LEFT, 0x4B),
}


def press(key):
    if key in (CTRL_C, CTRL_BREAK):
        win32api.SetConsoleCtrlHandler(lambda event: True, True)
        win32api.GenerateConsoleCtrlEvent(key == CTRL_BREAK, 0)
        return
    event = win32console.PyINPUT_RECORDType(win32console.KEY_EVENT)
    event.KeyDown, event.RepeatCount = True, 1
    if key in ARROWS:
        event.VirtualKeyCode, event.VirtualScanCode = ARROWS[key]
        event.ControlKeyState = win32con.ENHANCED_KEY
    else:
        event.Char = key
    rights = win32con.GENERIC_READ | win32con.GENERIC_WRITE
    keyboard = win32file.CreateFile("CONIN$", rights, 3, None, win32con.OPEN_EXISTING, 0, None)
    win32console.PyConsoleScreenBufferType(keyboard).WriteConsoleInput([event])


if __name__ == "__main__":
    win32console.AttachConsole(int(sys.argv[1]))
    for key in re.findall(r"\x1b\[.|.", sys.argv[2]):
        press(key)

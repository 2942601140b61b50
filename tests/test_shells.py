"""The commands in the docs, in the help and in hints mean the same in every shell."""

import ast
import re
import shlex
import shutil
import subprocess
import sys

import pytest
import yaml
from helpers import ROOT, cli, save
from systems import UNDER_WINE

from pacexp.base.shell import command_line, without_single_quotes
from pacexp.base.system import IS_WINDOWS
from pacexp.cli.commands import COMMANDS

# Each reads its commands from its input, as if they were pasted.
SHELLS = {
    "bash": ["bash", "--norc"],
    "zsh": ["zsh", "-f"],
    "PowerShell": ["pwsh", "-NoProfile", "-Command", "-"],
    "Windows PowerShell": ["powershell", "-NoProfile", "-Command", "-"],
    "cmd.exe": ["cmd", "/q", "/d"],
}
HERE = ["cmd.exe", "Windows PowerShell"] if IS_WINDOWS else ["bash", "zsh"]
ECHO = "import sys; print(ascii(sys.argv[1:]), file=open('heard', 'a'))"
HINTS = [
    ["resume=outputs/2026-01-02/a run (copy)", "budget=10,100", "metric=-expanded"],
    ["tournament.scale={300:5,600:8}", "heuristic.x=interval(0.8,1)", "agents=[a,b]", "~budget"],
    ["note=Tom & Jerry's; a|b > c # d", "maze=t_*.dat", "name=${oc.env:USER}", "agent.x=1,1.10"],
    [r"resume=C:\Users\Ann Lee\run", "agent.tag='1.10'", "note=100%", "@home", "a,"],
]


def written_commands():
    """Whole commands, and arguments that stand alone. `[...]` and capitals are no real values."""
    pages = [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")]
    pages += [*ROOT.glob("conf/**/*.yaml"), *ROOT.glob("pacexp/agents/templates/*.txt")]
    texts = [page.read_text("utf-8").replace("{{ name }}", "mine") for page in pages]
    texts += [cli(*command, "--help").stdout for command in [[], *zip(COMMANDS)]]
    for text in texts:
        whole = re.findall(r"(?m)^[ #*]*pacexp ((?:\S+=|[a-z-]+ \S).*?)(?:  .*)?$", text)
        yield from (
            words for words in whole if not re.search(r" \[|^\[|[a-z] [a-z]+ [a-z]+ ", words)
        )
        yield from re.findall(r"`pacexp ([^`[\n]+)`", text)
        yield from re.findall(r"""`(["']?[a-z][\w./]*=[^`\n]+)`""", text.partition("## Python")[0])


@pytest.mark.parametrize("shell", [*HERE, "PowerShell"])
def test_pasted_commands_arrive_whole(here, shell):
    if UNDER_WINE and "PowerShell" in shell:
        pytest.skip("Wine's gap: it has no PowerShell")
    if not shutil.which(SHELLS[shell][0]):
        pytest.skip(f"{shell} is not installed")
    unusual = sorted({line for line in written_commands() if re.search(r"[^\w =./,-]", line)})
    assert len(unusual) > 15
    lines = [*unusual, *(command_line(*hint).removeprefix("pacexp ") for hint in HINTS)]
    expected = [*map(shlex.split, unusual), *HINTS]
    for name in ("maze=t_1.dat", "agents=a"):  # which a pattern without quotes would match
        save(name, "")
    python = f'{"& " * ("PowerShell" in shell)}"{sys.executable}" -S {save("echo.py", ECHO)}'
    pasted = "".join(f"{python} {line}\n" for line in lines) + "exit\n"
    if shell == "cmd.exe":  # which would hand the rest of its input to the first program
        pasted = f"{save('pasted.bat', pasted.replace('%', '%%'))}\n"
    subprocess.run(SHELLS[shell], input=pasted, capture_output=True, text=True, timeout=300)
    heard = map(ast.literal_eval, (here / "heard").read_text().splitlines())
    assert [*map(without_single_quotes, heard)] == expected


def test_single_quotes_that_cmd_leaves_are_taken_away(here):
    assert "budget: 7\n" in cli("--cfg", "job", "'budget=7'").stdout


def test_the_workflow_and_the_wine_script_run_the_manuals_test_commands():
    pages = "".join((ROOT / page).read_text("utf-8") for page in ("README.md", "docs/install.md"))
    unix, windows = re.findall(r"```\w+\n([^`]*pytest[^`]*)```", pages)
    workflow = (ROOT / ".github/workflows/tests.yml").read_text("utf-8")
    steps = [step.get("run") for step in yaml.safe_load(workflow)["jobs"]["tests"]["steps"]]
    assert steps[-2:] == [unix, windows]
    script = (ROOT / ".ci/windows").read_text("utf-8")
    assert all(line.partition(" ")[2] in script for line in windows.splitlines())

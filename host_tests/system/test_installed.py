"""A wheel, and an install from a git URL, both work far from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).parents[2]
SHIPPED = ("boards", "core", "firmware", "tools", "pyproject.toml", "README.md", "LICENSE", ".gitignore")


def run(*command, **options):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_play_and_sim_run_outside_the_checkout(way, tmp_path):
    source, target, home = tmp_path / "source", tmp_path / "target", tmp_path / "home"
    source.mkdir()
    home.mkdir()
    for name in SHIPPED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, source)
    pip = sys.executable, "-m", "pip", "--disable-pip-version-check"
    if way == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
        (package,) = tmp_path.glob("*.whl")
    else:
        git = "git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"
        run(*git, "init")
        run(*git, "add", ".")
        run(*git, "commit", "--no-verify", "--no-gpg-sign", "-m", "Test")
        package = f"git+{source.as_uri()}"
    run(*pip, "install", "--no-deps", "--no-compile", "--target", target, package)
    shutil.rmtree(source)

    # With -S the dependencies are found on PYTHONPATH, but the hook that leads to the checkout is not loaded.
    paths = os.pathsep.join([str(target), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")])
    outside = {
        "cwd": home,
        "env": os.environ | {"PYTHONPATH": paths, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"},
    }
    assert str(target) in run(sys.executable, "-S", "-c", "import steinreich.core as c; print(c.__file__)", **outside)
    steinreich = sys.executable, "-S", target / "bin" / "steinreich"
    mode = ("--autoplay", "--runtime", "micropython") if way == "wheel" else ("--monkey", "20")
    outcome = json.loads(run(*steinreich, "sim", "--json", *mode, **outside))
    assert (outcome["finished"], outcome["errors"]) == (way == "wheel", 0)
    run(*steinreich, "play", "--lang", "de", "--saves", "saves", "--shot", "window.png", **outside)
    assert len(Image.open(home / "window.png").getcolors(1 << 20)) > 100
    assert (home / "saves" / "settings.0").is_file()
    assert list(target.glob("steinreich/tools/sim/wasm.mjs"))
    if way == "wheel":
        run(*steinreich, "site", "-o", "site", "--no-installer", **outside)
        (release,) = (home / "site").glob("*/play/worker.js")
        assert b"Permission is hereby granted" in (release.parents[1] / "licences.txt").read_bytes()[:500]
        page = {path.name for path in (ROOT / "tools" / "web" / "page").rglob("*") if path.suffix != ".ts"}
        assert page - {"vendor"} <= {path.name for path in target.glob("steinreich/tools/web/page/**/*")}

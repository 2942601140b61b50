"use strict";
// Draws the timeline that replay_page.py has packed into the page. Lengths are in tiles.
(async () => {
  const element = (id) => document.getElementById(id);
  const bytes = Uint8Array.from(atob(element("data").textContent), (c) => c.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const data = await new Response(unpacked).json();

  const summed = (steps) => {
    let total = 0;
    return steps.map((step) => (total += step));
  };
  const [mazeAt, level, lives, score, pacman, heading, ...ghosts] = data.changes.map(summed);
  for (const maze of data.mazes) [maze.x, maze.y] = maze.steps.map(summed);
  const last = score.length - 1;
  const { style } = data;
  const hasNotes = Object.keys(data.notes).length > 0;
  const WAYS = [[0, -1], [1, 0], [0, 1], [-1, 0]];
  const [LEFT, STOPPED] = [3, 4];
  const [EDIBLE, FADING, IN_LAIR] = [1, 2, 3];
  const MARKS = { path: "#1faa59", goal: "#7dff9b", danger: "#b3202c" };

  const canvas = element("maze");
  const pen = canvas.getContext("2d");
  const pills = new Set();
  let pillsTick = -1;
  let time = 0; // in ticks, with a fraction while playing
  let playing = false;

  function movePillsTo(tick) {
    const toggle = (at) => {
      for (const node of data.toggles[at] ?? []) pills.delete(node) || pills.add(node);
    };
    while (pillsTick < tick) toggle(++pillsTick);
    while (pillsTick > tick) toggle(pillsTick--);
  }

  function disc(x, y, radius, colour) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  }

  function strokeAll(segments, width, colour) {
    pen.lineCap = "round";
    pen.lineWidth = width;
    pen.strokeStyle = colour;
    pen.beginPath();
    for (const [x1, y1, x2, y2] of segments) {
      pen.moveTo(x1, y1);
      pen.lineTo(x2 + 0.001, y2);
    }
    pen.stroke();
  }

  function drawWalls(maze) {
    const segments = maze.lair ? [...maze.corridors, maze.lair] : maze.corridors;
    strokeAll(segments, style.strokes[0], style.wall);
    strokeAll(segments, style.strokes[1], "#000");
    const bars = maze.gates.map((n) => [maze.x[n] - 0.55, maze.y[n], maze.x[n] + 0.55, maze.y[n]]);
    strokeAll(bars, 0.14, style.ghosts[1]);
  }

  function drawPacman(x, y, way) {
    const facing = (Math.PI / 2) * ((way === STOPPED ? LEFT : way) - 1);
    const mouth = playing ? 0.05 + 0.75 * Math.abs(Math.sin(time * data.tickSeconds * 12)) : 0.65;
    pen.fillStyle = style.pacman;
    pen.beginPath();
    pen.moveTo(x, y);
    pen.arc(x, y, 0.6, facing + mouth, facing - mouth);
    pen.fill();
  }

  function drawGhost(x, y, way, colour, mood) {
    const edible = mood === EDIBLE || mood === FADING;
    const flash = mood === FADING && Math.floor(time * data.tickSeconds * 5) % 2;
    pen.fillStyle = flash ? "#fff" : edible ? style.edible : colour;
    pen.beginPath();
    pen.arc(x, y, 0.58, Math.PI, 0);
    for (let i = 0; i <= 6; i++) pen.lineTo(x + 0.58 - (1.16 * i) / 6, y + (i % 2 ? 0.38 : 0.6));
    pen.fill();
    for (const side of [-0.23, 0.23]) {
      disc(x + side, y - 0.1, edible ? 0.09 : 0.18, edible ? style.pill : "#fff");
      const [dx, dy] = WAYS[way];
      if (!edible) disc(x + side + 0.08 * dx, y - 0.1 + 0.08 * dy, 0.09, style.edible);
    }
  }

  // Between two ticks an actor glides, unless it jumps through a tunnel or back home.
  function position(maze, nodes, tick) {
    const [here, next] = [nodes[tick], nodes[tick + 1] ?? nodes[tick]];
    const [dx, dy] = [maze.x[next] - maze.x[here], maze.y[next] - maze.y[here]];
    const glides = Math.abs(dx) + Math.abs(dy) <= 1 && mazeAt[tick + 1] === mazeAt[tick];
    const part = time - tick;
    return glides ? [maze.x[here] + part * dx, maze.y[here] + part * dy] : [maze.x[here], maze.y[here]];
  }

  function showNotes(maze, tick) {
    const notes = data.notes[tick] ?? data.notes[tick - (tick % data.notesStride)];
    let text = hasNotes ? " " : "";
    if (notes) {
      const [search, marks, note] = notes;
      for (const [kind, ...runs] of marks) {
        for (let run = 0; run < runs.length; run += 2) {
          for (let node = runs[run]; node < runs[run] + runs[run + 1]; node++) {
            disc(maze.x[node], maze.y[node], kind === "path" ? 0.22 : 0.4, MARKS[kind] ?? kind);
          }
        }
      }
      if (search) {
        text = `Max depth ${search[2]}   expanded ${search[0]}   generated ${search[1]}`;
        (search[3] ?? []).forEach((value, way) => (text += value ? `   ${"↑→↓←"[way]} ${value}` : ""));
      }
      text += `   ${note}`;
    }
    element("thought").textContent = text;
  }

  function draw() {
    const tick = Math.floor(time);
    const maze = data.mazes[mazeAt[tick]];
    const [columns, rows] = maze.size;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const scale = Math.min(canvas.width / (columns + 1), canvas.height / (rows + 1));
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.scale(scale, scale);
    pen.translate(0.5 - columns / 2, 0.5 - rows / 2);
    pen.rect(-1, -1, columns + 1, rows + 1);
    pen.clip();

    drawWalls(maze);
    showNotes(maze, tick);
    movePillsTo(tick);
    for (const node of pills) {
      disc(maze.x[node], maze.y[node], maze.powerPills.includes(node) ? 0.35 : 0.11, style.pill);
    }
    drawPacman(...position(maze, pacman, tick), heading[Math.ceil(time)]);
    style.ghosts.forEach((colour, index) => {
      const [nodes, looks] = [ghosts[2 * index], ghosts[2 * index + 1][tick]];
      const mood = looks >> 2;
      if (nodes[tick] < 0 || (mood === IN_LAIR && !maze.lair)) return;
      const [x, y] = position(maze, nodes, tick);
      drawGhost(mood === IN_LAIR ? x + index - 1.5 : x, y, looks & 3, colour, mood);
    });

    element("scrubber").value = tick;
    element("play").textContent = playing ? "Pause" : "Play";
    element("status").textContent =
      `Level ${level[tick]}   Lives ${Math.max(lives[tick], 0)}   Score ${score[tick]}   ` +
      `Tick ${tick} of ${last}${tick === last ? `   ${data.outcome}` : ""}`;
  }

  function seek(tick) {
    playing = false;
    time = Math.max(0, Math.min(last, Math.floor(tick)));
    draw();
  }

  function togglePlay() {
    if (playing) return seek(time);
    time = time >= last ? 0 : time;
    playing = true;
    draw();
  }

  let before = performance.now();
  function animate(now) {
    if (playing) {
      time += (Math.min(now - before, 250) / 1000 / data.tickSeconds) * element("speed").value;
      time >= last ? seek(last) : draw();
    }
    before = now;
    requestAnimationFrame(animate);
  }

  // A death is shown a second early, to see how it came about.
  const beforeDeath = (tick) => Math.max(0, tick - Math.round(1 / data.tickSeconds));
  for (const [ticks, kind, symbol] of [[data.powerPills, "power", "●"], [data.deaths, "death", "✖"]]) {
    for (const tick of ticks) {
      const marker = element("events").appendChild(document.createElement("button"));
      Object.assign(marker, { className: kind, textContent: symbol });
      marker.title = `${kind === "death" ? "Death" : "Power pill"} at tick ${tick}`;
      marker.style.left = `${(100 * tick) / last}%`;
      marker.onclick = () => seek(kind === "death" ? beforeDeath(tick) : tick);
    }
  }
  element("scrubber").max = last;
  element("scrubber").oninput = (event) => seek(event.target.value);
  element("play").onclick = togglePlay;
  element("back").onclick = () => seek(time - 1);
  element("forward").onclick = () => seek(time + 1);
  element("next-death").onclick = () => seek(data.deaths.map(beforeDeath).find((t) => t > time) ?? last);
  document.onkeydown = (event) => {
    if (event.target !== document.body) return;
    if (event.key === " ") togglePlay();
    if (event.key === "ArrowLeft") seek(time - 1);
    if (event.key === "ArrowRight") seek(time + 1);
  };
  new ResizeObserver(draw).observe(canvas);
  draw();
  requestAnimationFrame(animate);
})().catch((error) => {
  document.getElementById("status").textContent = `This browser cannot show the replay: ${error}`;
});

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
  const [mazeAt, level, lives, score, pacman, heading, fruit, fruitKind, ...ghosts] = data.changes.map(summed);
  for (const maze of data.mazes) [maze.x, maze.y] = maze.steps.map(summed);
  const last = score.length - 1;
  const { style } = data;
  const allNotes = Object.values(data.notes);
  const deaths = Object.keys(data.deaths).map(Number);
  const lastChances = Object.keys(data.waysOut).map(Number);
  const stops = [...lastChances, ...deaths].sort((a, b) => a - b);
  const WAYS = [[0, -1], [1, 0], [0, 1], [-1, 0]];
  const [LEFT, STOPPED] = [3, 4];
  const [EDIBLE, FADING] = [1, 2];
  const MARKS = {
    path: { colour: "#1faa59", meaning: "best path" },
    goal: { colour: "#7dff9b", meaning: "goal" },
    danger: { colour: "#6e5410", meaning: "danger" },
  };
  const SHADES = ["#2c2438", "#442a66", "#642fa0", "#8f3fd6", "#c77dff"];
  const DEATH = "#ff4d4d";
  const DEATH_MILLISECONDS = 1200; // for which play rests on a collision

  const canvas = element("maze");
  const pen = canvas.getContext("2d");
  const pills = new Set();
  let pillsTick = -1;
  let time = 0; // in ticks, with a fraction while playing
  let playing = false;
  let heldUntil = 0;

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
    pen.closePath();
    pen.lineWidth = 0.16; // an outline parts it from marks of its own colour
    pen.strokeStyle = "#000";
    pen.stroke();
    pen.fill();
    for (const side of [-0.23, 0.23]) {
      disc(x + side, y - 0.1, edible ? 0.09 : 0.18, edible ? style.pill : "#fff");
      const [dx, dy] = WAYS[way];
      if (!edible) disc(x + side + 0.08 * dx, y - 0.1 + 0.08 * dy, 0.09, style.edible);
    }
  }

  function drawFruit(x, y, kind) {
    disc(x, y + 0.1, 0.48, "#fff");
    disc(x, y + 0.1, 0.4, style.fruits[kind]);
    strokeAll([[x + 0.05, y - 0.35, x + 0.3, y - 0.55]], 0.24, style.leaf);
  }

  // Between two ticks an actor glides, unless it jumps through a tunnel or back home.
  function position(maze, nodes, tick) {
    const [here, next] = [nodes[tick], nodes[tick + 1] ?? nodes[tick]];
    const [dx, dy] = [maze.x[next] - maze.x[here], maze.y[next] - maze.y[here]];
    const glides = Math.abs(dx) + Math.abs(dy) <= 1 && mazeAt[tick + 1] === mazeAt[tick];
    const part = time - tick;
    return glides ? [maze.x[here] + part * dx, maze.y[here] + part * dy] : [maze.x[here], maze.y[here]];
  }

  // A death keeps the search that led to it. Where marks were thinned, the last ones stand.
  function notesAt(tick) {
    if (data.deaths[tick]) return data.notes[tick - 1];
    const firstSearch = tick === 0 ? data.notes[1] : undefined; // console's first tick asks no agent
    const kept = tick - (tick % data.notesStride);
    return data.notes[tick] ?? (mazeAt[kept] === mazeAt[tick] ? data.notes[kept] : undefined) ?? firstSearch;
  }

  function drawMarks(maze, { shades = "", marks }) {
    const letters = shades.replace(/(\D)(\d+)/g, (_, letter, length) => letter.repeat(length));
    maze.tiles.forEach(([x, y], place) => {
      pen.fillStyle = SHADES["ABCDE".indexOf(letters[place])] ?? "transparent";
      pen.fillRect(x - 0.5, y - 0.5, 1, 1);
    });
    for (const [kind, ...runs] of marks) {
      for (let run = 0; run < runs.length; run += 2) {
        for (let node = runs[run]; node < runs[run] + runs[run + 1]; node++) {
          disc(maze.x[node], maze.y[node], kind === "path" ? 0.22 : 0.4, MARKS[kind]?.colour ?? kind);
        }
      }
    }
  }

  function thoughtText({ search, note, reach = "" }) {
    const parts = [];
    if (search) {
      const [expanded, generated, depth, values] = search;
      parts.push(`Max depth ${depth}`, `expanded ${expanded}`, `generated ${generated}`);
      (values ?? []).forEach((value, way) => value && parts.push(`${"↑→↓←"[way]} ${value}`));
    }
    return `${[...parts, note].join("   ").trim()}\n${reach}`;
  }

  function drawActors(maze, tick) {
    const died = tick in data.deaths;
    const killer = data.deaths[tick]?.[0] ?? undefined; // none if the level's time ran out
    if (fruit[tick] >= 0) drawFruit(...position(maze, fruit, tick), fruitKind[tick]);
    const [x, y] = position(maze, pacman, tick);
    // On one node the ghost would hide Pac-Man, so the two are drawn a little apart.
    const isHidden = killer !== undefined && ghosts[2 * killer][tick] === pacman[tick];
    const [dx, dy] = isHidden ? WAYS[ghosts[2 * killer + 1][tick] & 3].map((d) => 0.4 * d) : [0, 0];
    if (!died) drawPacman(x, y, heading[Math.ceil(time)]);
    style.ghosts.forEach((colour, index) => {
      const [nodes, looks] = [ghosts[2 * index], ghosts[2 * index + 1][tick]];
      const [mood, inLair] = [looks >> 2, nodes[tick] === maze.lairNode];
      if (nodes[tick] < 0 || (inLair && !maze.lair)) return;
      let [across, down] = position(maze, nodes, tick);
      if (inLair) across += index - 1.5;
      if (index === killer) [across, down] = [across - dx, down - dy];
      drawGhost(across, down, looks & 3, colour, mood);
    });
    if (!died) return;
    drawPacman(x + dx, y + dy, heading[tick]); // on top, as ghosts may close in from both sides
    pen.lineWidth = 0.2;
    pen.strokeStyle = DEATH;
    pen.beginPath();
    pen.arc(x, y, 1.5, 0, 2 * Math.PI);
    pen.stroke();
  }

  // The line is broken where the way out leads through a tunnel.
  function drawWayOut(maze, nodes) {
    const steps = nodes.slice(1).map((to, i) => [maze.x[nodes[i]], maze.y[nodes[i]], maze.x[to], maze.y[to]]);
    strokeAll(steps.filter(([x1, y1, x2, y2]) => Math.abs(x2 - x1) + Math.abs(y2 - y1) <= 1.01), 0.3, "#fff");
  }

  function deathText(tick) {
    if (tick in data.waysOut) return data.waysOut[tick][1];
    const next = deaths.find((death) => death >= tick);
    if (next === undefined) return deaths.length ? "No more deaths." : "No deaths in this game.";
    if (next === tick) return `Death: a life is lost. ${data.deaths[tick][1]}`;
    return `Next death at tick ${next}.`;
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
    const notes = notesAt(tick);
    if (notes) drawMarks(maze, notes);
    movePillsTo(tick);
    for (const node of pills) {
      disc(maze.x[node], maze.y[node], maze.powerPills.includes(node) ? 0.35 : 0.11, style.pill);
    }
    if (tick in data.waysOut) drawWayOut(maze, data.waysOut[tick][0]);
    drawActors(maze, tick);

    element("thought").textContent = notes ? thoughtText(notes) : data.hint;
    element("death").textContent = deathText(tick);
    element("death").classList.toggle("now", stops.includes(tick));
    element("next-death").setAttribute("aria-disabled", !deaths.some((death) => death > tick));
    element("scrubber").value = tick;
    element("play").textContent = playing ? "Pause" : "Play";
    const remark = tick === last ? data.outcome : fruit[tick] >= 0 && data.fruits[fruitKind[tick]];
    element("status").textContent =
      `Level ${level[tick]}   Lives ${Math.max(lives[tick], 0)}   Score ${score[tick]}   ` +
      `Tick ${tick} of ${last}${remark ? `   ${remark}` : ""}`;
  }

  function seek(tick) {
    [playing, heldUntil] = [false, 0];
    time = Math.max(0, Math.min(last, Math.floor(tick)));
    draw();
  }

  function togglePlay() {
    if (playing) return seek(time);
    time = time >= last ? 0 : time;
    playing = true;
    draw();
  }

  // The button goes to the last tick at which there was a way out, and then to the death.
  function nextDeath() {
    const next = stops.find((stop) => stop > time);
    if (next !== undefined) seek(next);
  }

  function changeSpeed(steps) {
    const speed = element("speed");
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + steps));
  }

  let before = performance.now();
  function animate(now) {
    if (playing && now >= heldUntil) {
      const speed = Number(element("speed").value);
      const death = deaths.find((tick) => tick > time);
      time += (Math.min(now - before, 250) / 1000 / data.tickSeconds) * speed;
      if (time >= death) [time, heldUntil] = [death, now + DEATH_MILLISECONDS / Math.max(speed, 1)];
      time >= last ? seek(last) : draw();
    }
    before = now;
    requestAnimationFrame(animate);
  }

  function addToLegend(colour, text, isRound) {
    const entry = element("legend").appendChild(document.createElement("span"));
    const swatch = document.createElement("i");
    Object.assign(swatch.style, { background: colour, borderRadius: isRound ? "50%" : "0" });
    entry.append(swatch, text);
  }

  for (const kind of new Set(allNotes.flatMap(({ marks }) => marks.map(([kind]) => kind)))) {
    addToLegend(MARKS[kind]?.colour ?? kind, MARKS[kind]?.meaning ?? `marked ${kind} by the agent`, true);
  }
  if (allNotes.some(({ shades }) => shades)) {
    element("legend").append(document.createElement("br"), "Times the search reached a tile:");
    style.shadeFrom.forEach((count, shade) => addToLegend(SHADES[shade], `${count}+`, false));
  }
  element("thought").classList.toggle("with-notes", allNotes.length > 0);

  for (const [ticks, kind, symbol] of [[data.powerPills, "power", "●"], [deaths, "death", "✖"]]) {
    for (const tick of ticks) {
      const marker = element("events").appendChild(document.createElement("button"));
      Object.assign(marker, { className: kind, textContent: symbol, tabIndex: -1 });
      marker.title = `${kind === "death" ? "Death" : "Power pill"} at tick ${tick}`;
      marker.style.left = `${(100 * tick) / last}%`;
      marker.onclick = () => seek(tick);
    }
  }

  const KEYS = {
    " ": togglePlay,
    ArrowLeft: () => seek(time - 1),
    ArrowRight: () => seek(time + 1),
    Home: () => seek(0),
    End: () => seek(last),
    d: nextDeath,
    D: nextDeath,
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
    Escape: () => parent.postMessage("close the game", "*"), // the standings listen for this
  };
  element("scrubber").max = last;
  element("scrubber").oninput = (event) => seek(event.target.value);
  element("play").onclick = togglePlay;
  element("back").onclick = KEYS.ArrowLeft;
  element("forward").onclick = KEYS.ArrowRight;
  element("next-death").onclick = nextDeath;
  // Whichever control has the focus must not act on these keys too. Enter still presses a button.
  document.onkeydown = document.onkeyup = (event) => {
    if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.type === "keydown") KEYS[event.key]();
  };
  new ResizeObserver(draw).observe(canvas);
  draw();
  requestAnimationFrame(animate);
})().catch((error) => {
  document.getElementById("status").textContent = `This browser cannot show the replay: ${error}`;
});

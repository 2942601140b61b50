package pacexp;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Plays a Charles University agent for pacexp. It keeps the framework's own game in step with
 * pacexp's, from the same seed and the same moves, and stops if the two ever differ.
 *
 * <p>It knows the framework by reflection only, so that one build serves both years.
 * Arguments: the year, and the agent's class.
 */
public final class Launcher {
    private static final PrintStream ANSWERS = System.out;
    private static final PrintStream NOWHERE = new PrintStream(OutputStream.nullOutputStream());
    private static final int MARGIN_MS = 1; // of a move's time, for the answer's way back
    private static final int PACMAN = 2, SCORE = 4, PLAYED = 10; // words of a state line
    private static final int NO_KEY = -1, REHEARSED_TICKS = 100;

    private final boolean of2018;
    private final String packages;
    private final String controller;
    private final Map<String, String> rules = new HashMap<>();
    private final Map<Class<?>, Map<String, Method>> methods = new ConcurrentHashMap<>();
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    private long moveMs;
    private boolean stopsAtDeadline;

    private long seed;
    private Random agentsRandom;
    private Object game, team, agent;
    private Object level, lives; // before the last tick
    private boolean hasMoved;
    private String[] state;
    private long stateCameAt;
    private long usedNanos; // the processor time of the last move

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        System.setIn(InputStream.nullInputStream());
        System.setOut(System.err);
        Launcher launcher = new Launcher(arguments[0].equals("2018"), arguments[1]);
        Thread onExit = new Thread(() -> ANSWERS.println("quit it called System.exit; remove that"));
        Runtime.getRuntime().addShutdownHook(onExit);
        for (String line; (line = input.readLine()) != null; ) {
            String answer = launcher.answerOrFault(line.split(" "));
            if (answer != null) {
                ANSWERS.println(answer.replaceAll("\\s+", " "));
                ANSWERS.flush();
            }
        }
        Runtime.getRuntime().removeShutdownHook(onExit);
        System.exit(0); // whatever threads the agent has started
    }

    private Launcher(boolean of2018, String controller) {
        this.of2018 = of2018;
        this.packages = of2018 ? "game.controllers." : "controllers.";
        this.controller = controller;
    }

    private String answerOrFault(String[] words) {
        try {
            return answer(words);
        } catch (Quit quit) {
            return "unable " + quit.getMessage();
        } catch (AgentsFault fault) {
            Throwable cause = fault.getCause();
            printTrace(cause);
            String word = mayBeTheMachines(cause) ? "unable " : "error ";
            return (cause instanceof OutOfMemoryError ? "quit " : word) + cause;
        } catch (ReflectiveOperationException | LinkageError | RuntimeException error) {
            Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
            printTrace(cause);
            return "unable " + framework() + " failed with " + cause + "; check agent.classpath";
        }
    }

    /** These are Java's counterparts of Python's OSError and ImportError. */
    private static boolean mayBeTheMachines(Throwable error) {
        return Stream.iterate(error, Objects::nonNull, Throwable::getCause).limit(20).anyMatch(
                cause -> cause instanceof IOException || cause instanceof ClassNotFoundException);
    }

    private String framework() {
        return "the framework of " + (of2018 ? 2018 : 2025);
    }

    /** Null if the line asks for none. */
    private String answer(String[] words) throws ReflectiveOperationException {
        switch (words[0]) {
            case "rule":
                rules.put(words[1], words[2]);
                return null;
            case "setting":
                moveMs = (long) Double.parseDouble(words[2]); // the time limit is the only one
                return null;
            case "referee":
                seed = Long.parseLong(words[1]);
                stopsAtDeadline = words[2].equals("1");
                return null;
            case "game":
                agentsRandom = new Random(Long.parseLong(words[1]));
                if (game == null) {
                    rehearse();
                }
                startGame();
                startAgent();
                return "ready";
            case "state":
                state = words;
                stateCameAt = System.currentTimeMillis();
                return null;
            case "move":
                keepInStep(false);
                tellAgentWhatChanged();
                return "move " + words[1] + " " + askAgent();
            case "used":
                return "ready " + usedNanos;
            case "over":
                keepInStep(!words[1].equals("cut_off"));
                try {
                    tellAgentWhatChanged();
                } catch (AgentsFault tooLateToMatter) {
                    printTrace(tooLateToMatter.getCause());
                }
                return "ready";
            default:
                return null;
        }
    }

    /** Java loads and links code on first use, which is not to make the agent's first move late. */
    private void rehearse() {
        try {
            clock.schedule(() -> null, 0, TimeUnit.MILLISECONDS);
            new Stopwatch().nanos();
            startGame();
            Object action = make(packages + "pacman.PacManAction");
            call(action, "set", NO_KEY);
            for (int tick = 0; tick < REHEARSED_TICKS && !(Boolean) call(game, "gameOver"); tick++) {
                call(game, "copy");
                step(action, NO_KEY);
            }
        } catch (ReflectiveOperationException | LinkageError | RuntimeException error) {
            // If it matters, the real game will report it.
        }
    }

    private void startGame() throws ReflectiveOperationException {
        methods.clear();
        hasMoved = false;
        Object config = make(of2018 ? "game.PacManSimulator$GameConfig" : "game.GameConfig");
        double pillShare = Double.parseDouble(rules.get("pill_share"));
        int levelFromOne = Integer.parseInt(rules.get("start_level")) + 1;
        setUnless("3", "lives", config, "lives", Integer.valueOf(rules.get("lives")));
        setUnless("20", "levels", config, "levelsToPlay", Integer.valueOf(rules.get("levels")));
        setUnless("1.0", "pill_share", config, "totalPills", pillShare);
        setUnless("1", "power_pills", config, "powerPillsEnabled", false);
        setUnless("0", "start_level", config, "startingLevel", levelFromOne);
        team = Class.forName(packages + "ghosts.game.GameGhosts")
                .getConstructor(int.class).newInstance(Integer.parseInt(rules.get("ghost_count")));
        game = make("game.core._G_");
        if (of2018) {
            swapSharedRandom(new Random(seed)); // the config, which agents can reach, goes without
            call(game, "newGame", config);
        } else {
            config.getClass().getField("seed").setInt(config, (int) seed);
            call(game, "newGame", config, team);
        }
        callTeam("reset", game);
    }

    private void setUnless(String usual, String rule, Object config, String field, Object value)
            throws ReflectiveOperationException {
        if (!rules.get(rule).equals(usual)) {
            config.getClass().getField(field).set(config, value);
        }
    }

    private void startAgent() throws ReflectiveOperationException {
        Constructor<?> constructor;
        try {
            Class<?> found = new FreshClasses().loadClass(controller);
            if (!Class.forName(packages + "pacman.IPacManController").isAssignableFrom(found)) {
                throw new Quit(controller + " is no IPacManController of " + framework()
                        + "; correct agent.classpath or agent.controller");
            }
            constructor = found.getDeclaredConstructor();
            constructor.setAccessible(true);
        } catch (UnsupportedClassVersionError error) {
            throw new Quit("this JDK is too old for " + controller + "; use the one that built it");
        } catch (NoClassDefFoundError error) {
            throw new Quit(controller + " needs " + error.getMessage()
                    + "; correct agent.controller, or give the classpath that it was built with");
        } catch (NoSuchMethodException error) {
            throw new Quit(controller + " has no constructor without arguments; add one");
        }
        agent = asAgent(constructor::newInstance);
        asAgent(() -> call(agent, "reset", game));
    }

    /** Plays the move that pacexp has played, which is not the agent's if that came too late. */
    private void keepInStep(boolean isOver) throws ReflectiveOperationException {
        level = call(game, "getCurLevel");
        lives = call(game, "getLivesRemaining");
        if (hasMoved) {
            step(call(agent, "getAction"), Integer.parseInt(state[PLAYED]));
        }
        agree("Pac-Man's node", state[PACMAN], call(game, "getCurPacManLoc"));
        agree("the score", state[SCORE], call(game, "getScore"));
        agree("game over", String.valueOf(isOver), call(game, "gameOver"));
    }

    private void tellAgentWhatChanged() throws ReflectiveOperationException {
        if (!level.equals(call(game, "getCurLevel"))) {
            Object copy = call(game, "copy");
            asAgent(() -> call(agent, "nextLevel", copy));
        }
        if (!lives.equals(call(game, "getLivesRemaining"))) {
            asAgent(() -> call(agent, "killed"));
        }
    }

    private void step(Object answer, int played) throws ReflectiveOperationException {
        callTeam("tick", game, System.currentTimeMillis() + moveMs);
        if (of2018) {
            Object action = call(answer, "clone");
            if (direction(action) != played) {
                call(action, "set", played);
            }
            call(game, "advanceGame", action, call(call(team, "getActions"), "clone"));
            return;
        }
        do {
            call(game, "advanceGame", played, call(call(team, "getActions"), "clone"));
        } while ((Boolean) call(game, "isSuspended") && !(Boolean) call(game, "gameOver"));
    }

    private static void agree(String what, String ours, Object theirs) {
        if (!ours.equals(theirs.toString())) {
            throw new Quit("the framework disagrees with pacexp: " + what + " is " + theirs
                    + " there and " + ours + " here; use the course's framework and mazes unchanged,"
                    + " and let the agent advance only copies of the game");
        }
    }

    private int askAgent() throws ReflectiveOperationException {
        hasMoved = true;
        Object copy = call(game, "copy");
        long due = stateCameAt + moveMs;
        Stopwatch stopwatch = new Stopwatch();
        // As in 2018, a late agent plays the action that it had set when its time ran out.
        CompletableFuture<Integer> inTime = new CompletableFuture<>();
        Runnable stopIfLate = () -> {
            if (stopwatch.nanos() > TimeUnit.MILLISECONDS.toNanos(moveMs)) {
                try {
                    inTime.complete(direction(call(agent, "getAction")));
                } catch (ReflectiveOperationException error) {
                    // The main thread asks again, and reports it.
                }
            }
        };
        long left = due - System.currentTimeMillis();
        Future<?> watch = stopsAtDeadline
                ? clock.scheduleWithFixedDelay(stopIfLate, left, 1, TimeUnit.MILLISECONDS)
                : inTime;
        try {
            asAgent(() -> call(agent, "tick", copy, due - MARGIN_MS));
        } finally {
            inTime.complete(null);
            watch.cancel(false);
        }
        usedNanos = stopwatch.nanos();
        Integer stopped = inTime.join();
        return stopped != null ? stopped : (Integer) asAgent(() -> direction(call(agent, "getAction")));
    }

    private int direction(Object action) throws ReflectiveOperationException {
        Object direction = action == null ? null : call(action, "get");
        if (direction == null) {
            throw new Quit("its action has no direction; call super.reset(game) in reset");
        }
        return direction.getClass().getField("index").getInt(direction);
    }

    /** In 2018 one generator serves all, so the agent gets its own for as long as it runs. */
    private Object asAgent(Work work) throws ReflectiveOperationException {
        Object games = of2018 ? swapSharedRandom(agentsRandom) : null;
        try {
            return work.run();
        } catch (InvocationTargetException | ExceptionInInitializerError error) {
            throw new AgentsFault(error.getCause());
        } catch (InstantiationException error) {
            throw new Quit(controller + " is abstract; correct agent.controller");
        } finally {
            if (of2018) {
                swapSharedRandom(games);
            }
        }
    }

    private static Object swapSharedRandom(Object random) throws ReflectiveOperationException {
        var shared = Class.forName("game.core.G").getField("rnd");
        Object before = shared.get(null);
        shared.set(null, random);
        return before;
    }

    /** What the team prints is not the agent's. */
    private void callTeam(String name, Object... arguments) throws ReflectiveOperationException {
        PrintStream before = System.out;
        System.setOut(NOWHERE);
        try {
            call(team, name, arguments);
        } finally {
            System.setOut(before);
        }
    }

    private static Object make(String name) throws ReflectiveOperationException {
        return Class.forName(name).getConstructor().newInstance();
    }

    private Object call(Object target, String name, Object... arguments)
            throws ReflectiveOperationException {
        var known = methods.computeIfAbsent(target.getClass(), unused -> new ConcurrentHashMap<>());
        if (!known.containsKey(name)) {
            known.put(name, find(target.getClass(), name, arguments));
        }
        return known.get(name).invoke(target, arguments);
    }

    private static Method find(Class<?> owner, String name, Object[] arguments)
            throws NoSuchMethodException {
        for (Method method : owner.getMethods()) {
            if (method.getName().equals(name) && takes(method.getParameterTypes(), arguments)) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(owner.getName() + "." + name);
    }

    private static boolean takes(Class<?>[] types, Object[] arguments) {
        boolean fits = types.length == arguments.length;
        for (int i = 0; fits && i < types.length; i++) {
            fits = (types[i].isPrimitive() ? Number.class : types[i]).isInstance(arguments[i]);
        }
        return fits;
    }

    /** Down to where the launcher begins. */
    private static void printTrace(Throwable error) {
        System.err.println(error);
        StackTraceElement[] frames = error.getStackTrace();
        for (int i = 0; i < Math.min(frames.length, 10); i++) {
            if (frames[i].getClassName().contains(".reflect.")) {
                break;
            }
            System.err.println("    at " + frames[i]);
        }
    }

    /** Loads all but the framework anew, so that no static field lasts from game to game. */
    private static final class FreshClasses extends ClassLoader {
        private static final Pattern FRAMEWORK = Pattern.compile(
                "(game(\\.core)?|(game\\.)?controllers(\\.ghosts.*|\\.pacman(\\.modules)?)?)\\.[^.]+");

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve)
                throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            var file = getParent().getResource(name.replace('.', '/') + ".class");
            boolean isJavasOwn = file == null || file.getProtocol().equals("jrt");
            if (isJavasOwn || FRAMEWORK.matcher(name).matches()) {
                return super.loadClass(name, resolve);
            }
            try (InputStream stream = file.openStream()) {
                byte[] bytes = stream.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
    }

    /** The processor time of Java's threads, which its compiler and collector are not among. */
    private static final class Stopwatch {
        private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
        private final long[] ids = THREADS.getAllThreadIds();
        private final long started = THREADS.getTotalStartedThreadCount();
        private final int living = THREADS.getThreadCount();
        private final long began = total(), beganByClock = System.nanoTime();

        /** A thread takes its time with it when it ends, so if threads come or go the clock counts. */
        long nanos() {
            boolean areSame = THREADS.getTotalStartedThreadCount() == started
                    && THREADS.getThreadCount() == living;
            return areSame ? total() - began : System.nanoTime() - beganByClock;
        }

        private long total() {
            long sum = 0;
            for (long id : ids) {
                sum += THREADS.getThreadCpuTime(id);
            }
            return sum;
        }
    }

    private interface Work {
        Object run() throws ReflectiveOperationException;
    }

    /** Ends one game. */
    private static final class AgentsFault extends RuntimeException {
        AgentsFault(Throwable cause) {
            super(cause);
        }
    }

    /** Ends all games, for a cause that may be the framework's or the machine's. */
    private static final class Quit extends RuntimeException {
        Quit(String message) {
            super(message);
        }
    }
}

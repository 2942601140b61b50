package pacexp;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Gives a student's search a problem that lies in another process. java.py is the other end.
 *
 * <p>Each student may have written the types Problem and Node, so they are reached by reflection.
 * The arguments are the name of the method, and the classes that may have it.
 */
public class Bridge {
    /** The search gets a new object each time, as it does from the course's larger problems. */
    static final class State {
        final String name;
        final int hash;
        final boolean isGoal;

        State(String text) {
            String[] words = text.split(" ");
            name = words[0];
            hash = Integer.parseInt(words[1]);
            isGoal = words[2].equals("1");
        }

        @Override public boolean equals(Object other) {
            return other instanceof State && ((State) other).name.equals(name);
        }

        @Override public int hashCode() { return hash; }

        @Override public String toString() { return name; }
    }

    private static final BufferedReader questions = new BufferedReader(new InputStreamReader(System.in));
    private static final PrintStream answers = System.out;
    private static final int LONGEST_TEXT = 300;

    private final String start;
    /** For each expanded state and each of its actions: the action, its cost and the next state. */
    private final Map<String, Map<Integer, String[]>> edges = new HashMap<>();

    Bridge(String start) { this.start = start; }

    public static void main(String[] arguments) throws Exception {
        System.setOut(System.err);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        Method search = find(arguments);
        if (search == null) {
            say("missing");
            return;
        }
        Class<?> problem = search.getParameterTypes()[0];
        boolean hasDoubleCosts = Arrays.stream(problem.getMethods())
                .anyMatch(method -> method.getName().equals("cost") && isDouble(method.getReturnType()));
        say(hasDoubleCosts ? "ready double" : "ready whole");
        for (String start; (start = questions.readLine()) != null; ) {
            Class<?>[] types = {problem};
            try {
                describe(search.invoke(null, Proxy.newProxyInstance(problem.getClassLoader(), types, new Bridge(start)::call)));
            } catch (InvocationTargetException | ExceptionInInitializerError error) {
                say("error " + brief(error.getCause()) + studentsLine(error.getCause()));
            }
        }
    }

    private static Method find(String[] arguments) throws ClassNotFoundException {
        for (String name : Arrays.copyOfRange(arguments, 1, arguments.length)) {
            for (Method method : Class.forName(name, false, Bridge.class.getClassLoader()).getDeclaredMethods()) {
                boolean takesAProblem = method.getParameterCount() == 1 && method.getParameterTypes()[0].isInterface();
                if (method.getName().equals(arguments[0]) && Modifier.isStatic(method.getModifiers()) && takesAProblem) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        return null;
    }

    private Object call(Object proxy, Method method, Object[] arguments) throws IOException {
        switch (method.getName()) {
            case "initialState": return new State(start);
            case "isGoal": return state(arguments[0]).isGoal;
            case "actions": return asType(method.getReturnType(), actions(state(arguments[0])));
            case "result": return new State(edge(arguments)[2]);
            case "cost": return asType(method.getReturnType(), Double.parseDouble(edge(arguments)[1]));
            default: throw new UnsupportedOperationException("a problem has no method " + method.getName());
        }
    }

    private List<Integer> actions(State state) throws IOException {
        say("actions " + state);
        Map<Integer, String[]> own = new LinkedHashMap<>();
        for (String edge : questions.readLine().split(";")) {
            String[] words = edge.split(" ", 3);
            if (!edge.isEmpty()) own.put(Integer.valueOf(words[0]), words);
        }
        edges.put(state.name, own);
        return new ArrayList<>(own.keySet());
    }

    private String[] edge(Object[] stateAndAction) {
        Object state = stateAndAction[0], action = stateAndAction[1];
        String[] edge = edges.getOrDefault(state(state).name, Collections.emptyMap()).get(action);
        if (edge == null) throw new IllegalArgumentException(action + " is no action of state " + state);
        return edge;
    }

    private static State state(Object given) {
        if (given instanceof State) return (State) given;
        throw new IllegalArgumentException(given + " is no state of this problem");
    }

    private static boolean isDouble(Class<?> type) { return type == double.class || type == Double.class; }

    private static Object asType(Class<?> type, double cost) {
        if (isDouble(type)) return cost;
        if (type == float.class || type == Float.class) return (float) cost;
        if (type == long.class || type == Long.class) return (long) cost;
        return (int) cost;
    }

    private static Object asType(Class<?> type, List<Integer> actions) {
        if (type == int[].class) return actions.stream().mapToInt(action -> action).toArray();
        if (type.isArray()) return actions.toArray(new Integer[0]);
        if (type.isInstance(actions)) return actions;
        return Set.class.isAssignableFrom(type) ? new LinkedHashSet<>(actions) : new LinkedList<>(actions);
    }

    /** Sends a Solution as one line, and a Node as a line for itself and one for each ancestor. */
    private static void describe(Object answer) throws IllegalAccessException {
        if (answer != null && field(answer, "actions") != null && field(answer, "parent", "prev") == null) {
            Object actions = value(answer, "actions");
            StringJoiner line = new StringJoiner(" ", "solution ", "");
            line.add(word(value(answer, "goalstate", "state"))).add(word(value(answer, "pathcost", "cost")));
            if (actions instanceof Iterable) for (Object action : (Iterable<?>) actions) line.add(word(action));
            say(line.toString());
            return;
        }
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (; answer != null && field(answer, "parent", "prev") != null; answer = value(answer, "parent", "prev")) {
            if (!seen.add(answer)) {
                say("circle");
                return;
            }
            say("node " + word(value(answer, "state")) + " " + word(value(answer, "pathcost", "cost")) + " " + word(value(answer, "action")));
        }
        say(answer == null ? "null" : "other " + brief(answer));
    }

    /** Finds the field that has one of these names, or else a part of its name that is one. */
    private static Field field(Object owner, String... names) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = owner.getClass(); type != null && !type.getModule().isNamed(); type = type.getSuperclass())
            for (Field field : type.getDeclaredFields())
                if (!Modifier.isStatic(field.getModifiers())) fields.add(field);
        fields.sort(Comparator.comparingInt(field -> field.getName().length()));
        for (String name : names)
            for (Field field : fields)
                if (field.getName().toLowerCase(Locale.ROOT).replace("_", "").contains(name)) return field;
        return null;
    }

    private static Object value(Object owner, String... names) throws IllegalAccessException {
        Field field = field(owner, names);
        if (field == null) return null;
        field.setAccessible(true);
        return field.get(owner);
    }

    private static String word(Object value) {
        return value instanceof Float ? word(((Float) value).doubleValue()) : brief(value).replace(" ", "_");
    }

    private static String brief(Object value) {
        String text = String.valueOf(value).replaceAll("\\s+", " ");
        return text.isEmpty() ? "_" : text.substring(0, Math.min(text.length(), LONGEST_TEXT));
    }

    private static String studentsLine(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace())
            if (frame.getModuleName() == null && frame.getLineNumber() > 0 && !frame.getClassName().startsWith("pacexp."))
                return " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")";
        return "";
    }

    private static void say(String line) {
        answers.println(line);
        answers.flush();
    }
}

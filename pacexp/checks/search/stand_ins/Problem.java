/** Stands in for the course's type of this name, if a student's Ucs.java comes alone. */
public interface Problem<S, A> {
    S initialState();

    java.util.List<A> actions(S state);

    S result(S state, A action);

    boolean isGoal(S state);

    double cost(S state, A action);
}

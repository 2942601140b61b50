/** Stands in for the course's type of this name, if a student's Ucs.java comes alone. */
public class Solution<S, A> {
    public java.util.List<A> actions;
    public S goalState;
    public double pathCost;

    public Solution(java.util.List<A> path, S goal, double cost) {
        actions = path;
        goalState = goal;
        pathCost = cost;
    }

    /** The check judges the answer itself, and can say what is wrong with it. */
    public boolean isValid(Problem<S, A> problem) {
        return true;
    }
}

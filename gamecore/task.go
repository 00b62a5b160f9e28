package gamecore

// Task is something that a side wins or scores by, besides the objectives that an episode spells out.
type Task struct {
	// Note says what to do in a few words. Its Detail says what that is worth.
	Note
	// Progress has no Need if there is no end to the task.
	Progress Progress
	// Timed is set if it counts turns, the present one included, and so is not done while the game goes on.
	Timed bool
	// Provisional is set if it counts models that are only ready to do it, and so is not done yet either.
	Provisional bool
	// Quarry lists the models to mark on the table, if the task is about a few among many.
	Quarry []ModelID
}

// NewTask returns a task that a rule explains.
func NewTask(rule RuleID, text, worth string, have, need int) Task {
	return Task{Note: Note{Term{rule, text}, worth}, Progress: Progress{have, need}}
}

// Done reports whether there is no more to do.
func (t *Task) Done() bool {
	return !t.Timed && !t.Provisional && t.Progress.Need > 0 && t.Progress.Holds()
}

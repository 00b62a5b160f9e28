package gamecore

// mark is the game as it stood at an earlier question.
type mark struct {
	start    Referee
	tape     tape
	settled  int
	answered int
	packs    []Pack
}

func (g *Game) remember() {
	g.marks = append(g.marks, mark{g.start, g.tape.clone(), g.settled, g.answered, g.packs})
}

// CanUndo says why the last answer cannot be taken back, or is empty if it can.
func (g *Game) CanUndo() Refusal {
	if len(g.marks) == 0 {
		return "Nothing to undo: what came before the last roll stands."
	}
	return ""
}

// Undo takes back the last answer and any asides that were passed after it, unless a die has been rolled since.
func (g *Game) Undo() error {
	if refusal := g.CanUndo(); refusal != "" {
		return refusal
	}
	m := g.marks[len(g.marks)-1]
	g.marks = g.marks[:len(g.marks)-1]
	g.start, g.tape, g.settled = m.start, m.tape, m.settled
	g.answered = m.answered
	g.packs = m.packs
	g.dropLaterMilestones()
	g.decisions = g.decisions[:min(len(g.decisions), g.answered)]
	g.resume(false)
	return nil
}

// Commit puts every answer so far beyond undo, as when an opponent has replied.
func (g *Game) Commit() { g.marks = nil }

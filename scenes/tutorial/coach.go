package tutorial

import (
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/teach"
)

// coach gives the tutorial's instructions.
type coach struct{ app *app.App }

// Instruct implements [teach.Coach].
func (c coach) Instruct(m teach.GameView) teach.Instruction {
	done := progressOf(m.Events, m.Answers)
	over := m.Board.Result.Over
	var instruction teach.Instruction
	var next advice
	if m.Offer != nil {
		next = adviseOffer(m.Offer, m.Ahead, done)
	}
	switch {
	case over || len(done.missing()) == 0:
		c.markDone()
		next = finalAdvice(done, over)
		instruction.Final = true
		instruction.Exits = []teach.Exit{{Label: "Play Break Down", Help: "A whole episode, with a full cast.", Open: c.openNextEpisode}}
		if len(done.missing()) > 0 {
			instruction.Exits = append(instruction.Exits, teach.Exit{Label: "Take two", Help: "Start the pilot again.", Open: func() { Start(c.app) }})
		}
	case next.way != nil:
	case m.Asked && (m.Offer == nil || m.Ahead):
		next = advise(m.Game, done)
	default:
		next = waitingAdvice(m.Board)
	}
	if !instruction.Final {
		instruction.Exits = []teach.Exit{{Label: "Skip the pilot", Help: "Go straight to a whole episode.", Open: c.openNextEpisode}}
	}
	instruction.Order = next.order
	instruction.Reason = next.reason
	instruction.Answer = next.answer
	instruction.Way = next.way
	instruction.ShowsHand = instruction.Final || done[cards] || next.lesson == cards
	if next.answer != nil || next.way != nil || instruction.Final {
		instruction.News = news(m.Board, m.Events)
		instruction.Remarks = remarks(m.Game, m.Events)
	}
	for _, l := range lessons() {
		instruction.Lessons = append(instruction.Lessons, teach.Lesson{Name: string(l), Done: done[l], Current: l == next.lesson})
	}
	return instruction
}

// markDone records that the player need not be offered the tutorial again.
func (c coach) markDone() {
	if !c.app.Settings.TutorialDone {
		c.app.Settings.TutorialDone = true
		c.app.SaveSettings()
	}
}

// openNextEpisode opens the set-up screen on the next episode, with the player as the survivors.
func (c coach) openNextEpisode() {
	c.markDone()
	f, err := maps.Open(nextEpisode)
	if err != nil {
		c.app.NotifyError("The next episode cannot be opened", err)
		return
	}
	c.app.Open.PlayAgain(gamecore.Setup{Episode: f.Episode, Seats: seats()})
}

func finalAdvice(done progress, over bool) advice {
	var missed []string
	for _, l := range done.missing() {
		missed = append(missed, string(l))
	}
	switch {
	case len(missed) > 0:
		return advice{order: "Cut! The scene ended early.", reason: "It never got to: " + strings.Join(missed, ", ") + ". Try another take, or learn as you go."}
	case over:
		return advice{order: "That's a wrap. You know enough to survive.", reason: "Break Down is a whole episode. If you are ever unsure there, press Hint."}
	}
	return advice{
		order:  "That's a wrap. You know enough to survive.",
		reason: "Go on to a whole episode, or finish this fight your own way. If you are ever unsure, press Hint.",
	}
}

// waitingAdvice says what is going on while the player has nothing to decide.
func waitingAdvice(b *gamecore.Board) advice {
	switch {
	case b.Phase == endPhase:
		return advice{order: "The turn ends.", reason: "Any body on the table rolls a die, and gets up on a 6."}
	case b.Phase != actionPhase:
		return advice{order: "A new turn.", reason: "Both sides roll, and the higher goes first."}
	case b.Acting == zombies:
		return advice{order: "Now the dead move.", reason: "They all shamble toward the living. Those with a token can attack too."}
	}
	return advice{order: "Action!"}
}

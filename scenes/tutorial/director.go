package tutorial

import (
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/battle"
	"deadair/scenes/internal/app"
)

// director is the pilot's coach.
type director struct{ stage *app.Stage }

// Cue implements [battle.Coach].
func (d director) Cue(m battle.Moment) battle.Cue {
	done := progressOf(m.Events)
	over := m.Board.Result.Over
	var cue battle.Cue
	var next direction
	switch {
	case over || len(done.missing()) == 0:
		d.graduate()
		next = farewell(done, over)
		cue.Final = true
		cue.Exits = []battle.Exit{{Label: "Play Break Down", Help: "A whole episode, with a full cast.", Take: d.leadOn}}
		if len(done.missing()) > 0 {
			cue.Exits = append(cue.Exits, battle.Exit{Label: "Take two", Help: "Start the pilot again.", Take: func() { Start(d.stage) }})
		}
	case m.Asked:
		next = direct(m.Game, done)
	default:
		next = meanwhile(m.Board)
	}
	if !cue.Final {
		cue.Exits = []battle.Exit{{Label: "Skip the pilot", Help: "Go straight to a whole episode.", Take: d.leadOn}}
	}
	cue.Order = next.order
	cue.Reason = next.reason
	cue.Answer = next.answer
	if m.Asked || cue.Final {
		cue.News = news(m.Board, m.Events)
	}
	for _, l := range lessons() {
		cue.Lessons = append(cue.Lessons, battle.Lesson{Name: string(l), Done: done[l], Current: l == next.lesson})
	}
	return cue
}

// graduate notes that the player need not be offered the pilot again.
func (d director) graduate() {
	if !d.stage.Settings.Taught {
		d.stage.Settings.Taught = true
		d.stage.KeepSettings()
	}
}

// leadOn offers the sequel, with the player as the survivors.
func (d director) leadOn() {
	d.graduate()
	f, err := maps.Open(sequel)
	if err != nil {
		d.stage.Fail("The next episode cannot be opened", err)
		return
	}
	d.stage.Open.Again(gamecore.Setup{Episode: f.Episode, Seats: seats()})
}

func farewell(done progress, over bool) direction {
	var missed []string
	for _, l := range done.missing() {
		missed = append(missed, string(l))
	}
	switch {
	case len(missed) > 0:
		return direction{order: "Cut! The scene ended early.", reason: "It never got to: " + strings.Join(missed, ", ") + ". Try another take, or learn as you go."}
	case over:
		return direction{order: "That's a wrap. You know enough to survive.", reason: "Break Down is a whole episode. If you are ever unsure there, press Hint."}
	}
	return direction{
		order:  "That's a wrap. You know enough to survive.",
		reason: "Go on to a whole episode, or finish this fight your own way. Your cards are below: point at one to read it. If you are ever unsure, press Hint.",
	}
}

// meanwhile says what is going on while the player has nothing to decide.
func meanwhile(b *gamecore.Board) direction {
	switch {
	case b.Phase == endPhase:
		return direction{order: "The turn ends.", reason: "Any body on the table rolls a die, and gets up on a 6."}
	case b.Phase != actionPhase:
		return direction{order: "A new turn.", reason: "Both sides roll, and the higher goes first."}
	case b.Acting == zombies:
		return direction{order: "Now the dead move.", reason: "They all shamble toward the living. Those with a token can attack too."}
	}
	return direction{order: "Action!"}
}

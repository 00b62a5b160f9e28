package tutorial

import (
	"fmt"

	"deadair/gamecore"
	"deadair/scenes/internal/teach"
)

// remarks explains each lesson that is learnt by watching, if it has come since the player's last order.
func remarks(g *gamecore.Game, events []gamecore.Event) (made []teach.Remark) {
	from := lastOrder(events)
	told := progressOf(events[:from], nil)
	for i, turn := range turnsOf(events) {
		e := &events[i]
		l := taughtBy(e, turn)
		if r := remarkOn(l, e, g); i >= from && !told[l] && r.Title != "" {
			r.Lesson = string(l)
			made = append(made, r)
			told[l] = true
		}
	}
	return made
}

// remarkOn has no title for a lesson that is learnt by doing.
func remarkOn(l lesson, e *gamecore.Event, g *gamecore.Game) teach.Remark {
	switch l {
	case attacked:
		return teach.Remark{
			Title: "They have got to " + nameOf(g.Board(), e.Target) + "!", Model: e.Target,
			Text: "A zombie with a token attacks as you do: one die to hit, one to wound. The Threat button shades where they can reach next.",
		}
	case infection:
		return teach.Remark{
			Title: nameOf(g.Board(), e.Model) + " is down, and infected.", Model: e.Model,
			Text: "Whoever a zombie brings down gets up as one of them, on a 6 at the end of any turn. Keep an eye on the body.",
		}
	case score:
		now := g.Guide().Score()
		return teach.Remark{
			Title: fmt.Sprintf("The score is %d–%d.", now.Points(survivors), now.Points(zombies)), Score: true,
			Text: "It always says who would win if the game ended now. Here you earn 1 for each turn that you last, and the dead 2 for each of you.",
		}
	default:
		return teach.Remark{}
	}
}

package setup

import (
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/stage"
	"deadair/scenes/internal/ui"
)

func (sc *Scene) showMode(f *ui.Frame, r ui.Rect) {
	modes := []stage.Mode{stage.Solo, stage.Hotseat, stage.Watch}
	sc.mode = modes[f.Choice(labelled(f, r, "Mode"), slices.Index(modes, sc.mode),
		ui.Button{Label: "Solo", Detail: "against the computer"},
		ui.Button{Label: "Hotseat", Detail: "friends at one screen"},
		ui.Button{Label: "Watch", Detail: "it plays itself"},
	)]
	sc.seatFriends()
}

// seatFriends brings in a second side, if a hotseat game needs one.
func (sc *Scene) seatFriends() {
	if now, _, most := gamecore.Players(sc.lineup.Rules); sc.mode == stage.Hotseat && now < 2 && most > now {
		sc.setPlayers(2)
	}
}

// showPlayers asks how many sides play, where the rules allow a choice, and otherwise which is the player's.
func (sc *Scene) showPlayers(f *ui.Frame, r ui.Rect) {
	var buttons []ui.Button
	if now, least, most := gamecore.Players(sc.lineup.Rules); most > least {
		for n := least; n <= most; n++ {
			buttons = append(buttons, ui.Button{Label: strconv.Itoa(n)})
		}
		if n := least + f.Choice(labelled(f, r, "Players"), now-least, buttons...); n != now {
			if sc.setPlayers(n); n < 2 && sc.mode == stage.Hotseat {
				sc.mode = stage.Solo
			}
		}
	} else if sc.mode == stage.Solo {
		for _, side := range sc.sides {
			buttons = append(buttons, ui.Button{Label: side.Name})
		}
		sc.side = gamecore.Side(f.Choice(labelled(f, r, "You play"), int(sc.side), buttons...))
	}
}

// setPlayers adds or drops spare sides. Those that stay keep their casts.
func (sc *Scene) setPlayers(n int) {
	was := sc.lineup
	sc.episode = gamecore.WithPlayers(was.Rules, sc.episode, n)
	sc.lineup = lineup.New(was.Rules.For(sc.episode), sc.episode)
	for side := range gamecore.Side(min(len(sc.sides), len(sc.lineup.Rules.Sides()))) {
		sc.lineup.Set(side, was.Bill(side).Draft)
	}
	levels := sc.levels
	sc.seat()
	copy(sc.levels, levels)
}

// shown lists the sides that get a panel. Those that the rules move give way to a crowd.
func (sc *Scene) shown() (sides []gamecore.Side) {
	for i, side := range sc.sides {
		if !side.Automatic || len(sc.sides) <= 2 {
			sides = append(sides, gamecore.Side(i))
		}
	}
	return sides
}
